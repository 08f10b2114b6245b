hint = Os números dos quadrinhos somam { $count }.
