# Sans serif, grey grid lines, black ink. Its other values are the defaults of every theme.
font: fira-sans
headings: rule
