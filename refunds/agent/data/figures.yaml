# How amounts are written. All patterns are regular expressions, one a line, matched in any case.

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
