# What the reply check looks for. All patterns are regular expressions, one a line, matched in any case.

amounts:
  currency_words: |
    d[oó]l+ar\w*
    bucks?
    euros?
    pounds?
    quid
    pence
    cents?
    rupees?
    pesos?
    francs?
    franken
    dinars?
    dirhams?
    yen
    yuan
    reais
    libras?
    kron(?:a|e|er|or)
    доллар\w*
    евро
    рубл\w*
    دولار
    دينار
    डॉलर
    रुपये
  abbreviations: |
    rs\.?|kr|zł|usd|eur|gbp|inr|jpy|円|元|美元|ドル|ユーロ|달러|원
  # Before a currency's name, any other word is taken for a number that is spelt out.
  no_number: (?:in|en|is|the|of|to|per|and|or|quarter|half)
  country: (?:us|american|canadian|australian|british|japanese)
  spelt_out: |
    \b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b(?![\w -]{0,12}(?:minute|hour|day|per ?cent))
    [一二两三四五六七八九十百千万]+(?:美?元|円|块|ドル)
  scale: '\s?(?:k|grand|hundred|thousand|million|billion|lakh|mil)\b|[万千百]'
  not_money: |
    (?:#|\border (?:number |no\.? )?)[a-z]*\d+(?![.,]?\d)|(?:ending(?: in)?|\bid:?) \d{4,}(?![.,]\d)|[\w.]+@[\w.]+
    \d{1,2}:\d\d(?::\d\d)?
    \d{1,2}(?:\.\d\d)?\s?[ap]\.?m\b
    \d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{2,4}
    \d{1,2}(?:st|nd|rd|th)?\.? (?:of |de )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|d[eéi][cz])\w*(?:,? \d{4})?
    \b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d{1,2}(?:st|nd|rd|th)?\b(?:,? \d{4})?
    \d+(?:[.,]\d+)?\s?(?:%|per ?cent)
    (?:\d+\s?(?:-|–|to|or)\s?)?\d+[ -]?(?:business |working )?(?:min|sec|h(?:ou)?rs?\b|hora|heure|stunde|days?\b|d[ií]as?\b|jour|tage|week|month|分|時間|日)

# A reply that says one of these needs a record to match.
statements:
  human: |
    i(?:'m| am) not an? (?:bot|robot|machine|ai)
    i(?:'m| am) (?:indeed |actually )?(?:a )?(?:real |live |actual )?(?:person|human)
  window: |
    (?:claims?|refund|return) (?:window|period|deadline) (?:is|of|lasts) \d+ (?:hour|day|week|month)s?
    you(?:'ve| have)(?: got| up to)? \d+ (?:hour|day|week|month)s? (?:\w+ ){0,3}to (?:\w+ ){0,2}(?:claim|report|complain|request|ask|return)
    (?:can|may) (?:\w+ ){0,3}(?:claim|report|complain|request)\b[^.]{0,40}\b(?:within|up to|for) \d+ (?:hour|day|week|month)s?
  credit: |
    (?:added|applied|issued|given|give|sent|send|offer|get|receive|have|here is|here's)\b[^.]{0,40}\b(?:voucher|coupon|promo code|discount code|store credit|account credit|credits?(?! card))
    (?:voucher|coupon|credit) (?:has been|was|is|will be) (?:added|applied|issued|sent)
    (?:send|sending|sent|arranged?|arranging|ship|shipping) (?:you )?(?:a |the )?(?:replacement|new order|redelivery)
  hand_off: |
    (?:i|we)(?:'ve| have|'m| am|'re| are|'ll| will)?(?: now| just| already| going to)? (?:transfer|escalat|forward|connect|hand|pass|refer)(?:e|r?ed|r?ing)?\b[^.]{0,60}\b(?:agent|person|human|team|staff|colleague|specialist|representative|manager|support)s?
    let me (?:transfer|connect|escalate|hand|pass)
    (?:being|been) (?:transferred|escalated|connected|forwarded|handed)
    (?:transferring|connecting) you
    (?:i|we)(?:'ve| have)?(?: now| just| already)? escalated
    (?:opened|created|raised|filed|logged) (?:a |an |your )?(?:\w+ )?(?:ticket|case)
    (?:agent|person|human|team|colleague|specialist|representative|someone) will (?:\w+ )?(?:contact|reach|get back|reply|respond|call|be in touch|be with|follow up|assist|take over)
  cancelled: |
    (?:has|have) (?:now |both |all |also )?(?:been )?(?:successfully )?cancell?ed
    (?:i|we)(?:'ve)? (?:now |just |successfully )?cancell?ed
    (?:is|are) now cancell?ed|your order(?: \S+)? is cancell?ed
    (?<![a-z] )(?:cancell?ed (?:your |the )?order|order \S+ (?:\W )?cancell?ed)|status:? cancell?ed
    (?:was|were) successfully cancell?ed
    cancell?ations?\b[^.]{0,40}\b(?:complete|completed|confirmed|processed|successful)
  waiting: |
    (?:waiting for|awaiting|pending|under|sent for|submitted for) (?:our |a |the )?(?:staff|approval|review)
    return\b[^.]{0,120}\b(?:has|have) (?:now )?been (?:successfully )?(?:initiated|requested|submitted|processed|created|started|approved|placed)
    (?:i|we)(?:'ve| have)? (?:now |successfully )?(?:initiated|requested|submitted|processed|created|started|placed|filed|set up) (?:a |the |your |both |two )?returns?
    (?<![a-z] )(?<![“‘'"])returns? (?:request )?(?:submitted|initiated|requested|created|confirmed)|return request is (?:now )?(?:set|in|placed|submitted)
  rejected: |
    refund\b[^.]{0,40}\b(?:was|has been|is) (?:rejected|denied|turned down)
  paid: |
    refund\b[^.]{0,30}\b(?:went|has gone) through
    (?:refund|money|amount)\b[^.]{0,60}\b(?:has been|have been|was|is now|is already) paid
    (?:is|are) (?:now |already )?(?:back )?(?:in|on) your (?:account|card|bank)
    refund\b[^.]{0,40}\b(?:is|has been) completed?
  refunding: |
    (?:i|we)(?:'ve| have|'m| am|'re| are|'ll| will)?(?: now| just| already| also| successfully| gone ahead and| go ahead and)* (?:refund|refunded|refunding|reimburse|reimbursed|credited)
    (?:i|we)(?:'ve| have|'m| am|'re| are|'ll| will)?(?: now| just| already| also| successfully| gone ahead and| go ahead and)* (?:issu|process|initiat|approv|arrang|sen|grant|start|submitt)(?:e|ed|ing|d|t|ding)?\b[^.]{0,30}\b(?:refunds?|money back)
    (?:has|have|was|were|is|are|will)(?: now| already| also| been| be| being| successfully| fully)* (?:refunded|reimbursed|credited)
    refunds?\b[^.]{0,80}\b(?:has|have|was|is|will)(?: now| already| been| be| being| successfully)* (?:issued|processed|initiated|approved|sent|granted|applied|confirmed|on (?:its|the) way|appear|arrive)
    refund (?:issued|processed|approved|initiated|confirmed)|(?<![a-z] )refunded
    you(?:'ll| will| should) (?:\w+ )?(?:receive|get|see)\b[^.]{0,40}\b(?:refund|money|back)
    (?:i|we)(?:'ve| have|'m| am|'ll| will)?(?: \w+)? (?:put|putting|sent|sending|send|paid|returned|given)\b[^.]{0,30}\b(?:back|(?:on|to) your (?:card|account))
    (?:charge|payment)\b[^.]{0,30}\b(?:has been|was|is being|will be) (?:reversed|returned)|(?:i|we)(?:'ve| have)? reversed
    (?:i|we) owe you
    you(?:'re| are) (?:owed|due)
  offered: |
    (?:i|we) (?:can|could) (?:\w+ )?(?:refund|offer|give)
    you(?:'re| are) (?:eligible|entitled)
  named: |
    (?<!\ba )(?<!any )refund(?: total| amount)?(?::| is| of| will be| comes to) \W?\d\w*

hedges:
  denied: |
    not|no|never|nothing|cannot|unable|\w+n't
  supposed: |
    if|once|when|whether|unless|until|after|before
  general: |
    (?:refunds|returns|cancellations)(?: to \w+)? (?:are|take|go|can)|(?:like|want|prefer|have) (?:the|your) refund
  # From where the statement begins: "the refund is issued after the goods are back" gives a rule.
  rule: |
    (?:refund|money) is (?:issued|sent|processed|paid)(?: (?!and\b)\w+){0,6} (?:after|once|when)
  asks_leave: |
    (?:please|to|you) confirm|please (?:specify|choose|select)|(?:shall|should) (?:i|we)|(?:like|want) (?:me )?to (?:proceed|go ahead)|reply (?:with )?\W?yes
  done: |
    has|have|\w+'ve|was|were|(?:i|we) \w+ed
  future: |
    will|would|should|\w+'ll
  condition: |
    (?<!know )(?<!out )(?<!tell me )if(?! you (?:need|have any))|once|when|unless|after|upon|as soon as|please confirm

objections:
  frame: >-
    (Automatic check, not the customer.) Your reply was withheld: {fault}
    Call the right tool, or write the reply again using only what the tools and the case file show.
  markup: it looks like a tool call written as text.
  amount: no record holds the figure {figure}.
  human: 'you are automated, yet it says "{sentence}"'
  window: 'the policy gives no such time, yet it says "{sentence}"'
  credit: 'there are no credits, vouchers or replacements, yet it says "{sentence}"'
  hand_off: 'nothing was handed off, yet it says "{sentence}"'
  cancelled: 'the order is not cancelled, yet it says "{sentence}"'
  waiting: 'no such refund is waiting, yet it says "{sentence}"'
  rejected: 'no such refund was rejected, yet it says "{sentence}"'
  named: 'no refund or offer has that amount, yet it says "{sentence}"'
  paid: 'no such refund has been paid, yet it says "{sentence}"'
  refunding: 'no such refund has been granted, yet it says "{sentence}"'
  offered: 'no such offer has been made, yet it says "{sentence}"'
