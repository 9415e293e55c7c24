# Words in a search that point to a passage of the policy.
withdrawal: withdraw|cooling.off
window: \b(how long|how many (days|hours)|much time|deadline|time limit|later|tomorrow|next (week|month|year)|window)\b(?!.*\breturn)
return: \breturn
late: \b(late|delay)
items: \b(missing|wrong|cold|damaged|broken|quality|forg[eo]t|tips?\b|fees?\b)
part: \b(sauce|topping|combo|part of)
not_delivered: \b(never|not|\w+n't) (arrive|come|show|deliver)
charged_twice: \b(twice|double|duplicate|hold)\b
cancel: \bcancel
review: \b(approv|limit\b(?<!time limit)|maximum)
replacement: \b(replace|exchange)
credit: \b(voucher|credit\b(?! card))
destination: \b(cash|voucher|credit|which card|paid back)
