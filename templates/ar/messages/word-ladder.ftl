hint = بعد { $first } تأتي { $second }.
