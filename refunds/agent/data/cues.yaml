# Regular expressions, one a line, over normalised text: lower case, with spelling.yaml applied.

# <name> stands for one of these, here and in topics.yaml.
terms:
  not: "not|never|\\w+n't"
  gap: "(?: [^ .;!?]+){0,3}?"
  far: "(?: [^ .;!?]+){0,7}?"
  order: orders?|food|delivery|deliveries|package|parcel|meals?|dinner|lunch|breakfast|groceries|products?|shipment
  get: get|got|gotten|getting|receive|received|receiving
  come: come|came|arrive|arrived|arrives|show(?:ed|n|s)? up|turn(?:ed|s)? up|delivered|reach|reached
  span: "(?:\\d[\\d.+]*|an?|one|two|three|four|five|half an|several|few) ?(?:hours?|minutes?|days?|weeks?|months?)|hours|ages|forever"
  person: human|humans|person|people|agents?|representatives?|rep|operator|executives?|manager|supervisor|someone|somebody|anyone|anybody|staff
  support: customer (?:care|service|support)|support|helpline|call cent(?:er|re)
  courier: drivers?|couriers?|riders?|dashers?|shoppers?|delivery (?:boy|guy|man|person|executive|partner|agent)s?
  place: (?:address|house|door|apartment|apt|flat|building|location|place|porch|home|unit|spot)(?:e?s)?
  plan: subscriptions?|memberships?|account|trial|plan|\w*pass|premium
  deal: (?:discount|coupon|promo\w*|voucher|offer|code|cashback|deal)s?
  foreign: hairs?|glass|plastic|metal|bugs?|fly|flies|ants?|stones?|staples?|nails?|spider
  money: money|amount|payment|cash|funds
  hi: hi|hello|hey|hiya|good (?:morning|afternoon|evening)
  polite: "(?:[ ,.!?]*(?:please|thanks|thank you|<hi>|there|now|asap))*[ ,.!?]*"
  window: >-
    how (?:long|many (?:days|hours)|much time) (?:do|have|can|will) i (?:have|got|wait to|still)|is there a (?:deadline|time limit)|(?:can|could)
    i (?:still )?(?:claim|complain|report|ask for|request|get a refund)<far> (?:later|next|tomorrow|after|in a)
  number: "(?: (?:number |no )?#?[a-z]*\\d[\\w-]*)?"

cues:
  "yes": |
    ^(?:(?:yes|yeah|yep|yup|sure|ok|okay|fine|(?:i )?accept(?: (?:it|that|(?:the|your|this) (?:refund|offer)))?|confirm|go ahead|please do|do it|sounds good|that's fine|that works)[ ,.!]*)+(?:(?:please|thanks|thank you|refund (?:it|me|that)|i would|i do)[ ,.!]*)*$
  "no": |
    ^(?:no|nope|nah|decline|i decline|not now|don't|not really|no need)[ ,.!]*(?:thanks|thank you)?[ .!]*$
  never_mind: |
    ^(?:never ?mind|forget it|leave it|nothing|that's all|that is all|bye|goodbye|all good|found it)\b.{0,20}$
    never ?mind[ .!]*$
  correction: |
    ^(?:no|nope|sorry|oops|wait|actually)[,.!] ?.+
    ^(?:no )?(?:i meant|not the|not that)
    ^no the
  other_order: |
    (?:other|another|different|previous|earlier|older) order(?! instead of)(?=[ ,.!?]*(?:$|i meant|please|too|as well|was|is|from))
    ^(?:no[, ]+)?(?:i meant )?the (?:other|previous|earlier) one
    the (?:order|one) before
  latest_order: |
    (?:last|latest|most recent|newest|today's|tonight's) (?:order|one|delivery)
  yesterday: |
    yesterday|last night|yesterday's
  has_arrived: |
    (?:was|were|came|arrived|delivered|showed up|turned up)<gap> (?:late|delayed)
    took|finally
  not_here: |
    <not> (?:yet |been )*(?:<get>|delivered|arrived|come|here)(?!<gap> (?:on time|in time|until|till \d))
  where_is: |
    ^<polite>where(?: is|'s| are) (?:my|the|our|order)
  all_but: |
    (?:everything|all)<gap> (?:except|apart from|other than|besides)(?: for)?
    everything but|only <get>(?= (?:the|my) )|all (?:that came|that arrived|i got) was
  one_more: |
    another|(?:\d+|one|two|three) more|(?:the )?other (?:\d+|one|two|three)|(?:second|third)
  asks_why: |
    why (?:is it |is that )?(?:only|so little|just)|how did you (?:work|get|calculate|come)|(?:that's|that is|is that) (?:all|it)\?|break (?:it|that) down|breakdown
  list_orders: |
    (?:show|list|see|what are)(?: me)?(?: all)? my (?:recent |past )?orders|order history
  only_wants_money: |
    ^<polite>(?:i (?:just )?(?:want|need|would like|demand)|i'd like|give me|can i (?:get|have))? ?(?:a |my |the )?(?:full )?(?:refund(?: me| my (?:money|order))?|money back)<polite>$
  whole_order: |
    everything|all (?:of )?(?:it|the (?:items|food|dishes))|every (?:single )?(?:item|dish)|all items
    (?:whole|entire|complete|completely wrong|totally wrong) (?:order|meal|lot|thing)
    (?:someone|somebody) else's|another (?:person|customer)'s|(?:the|a) wrong order
    return (?:my|the|this) order
  names_the_order: |
    (?<!in )(?<!from )(?<!of )(?<!with )(?:my|the|our) (?:\w+ )?<order>|anything|nothing
  all_of_them: |
    ^(?:no[, ]+)?(?:actually[, ]+)?(?:it was )?(?:both|all)
  count_only: |
    ^(?:no[, ]+)?(?:sorry[, ]+)?(?:actually[, ]+)?(?:it was |make that |i meant )?(?:just |only )?(?:\d{1,3}|one|two|three|four|five|six|both|all)(?: of (?:them|those))?(?: (?:was|were)(?: missing| wrong)?)?<polite>$
  only_got: |
    only (?:<get>|delivered|sent|had)|(?:<get>|delivered|sent) (?:only|just)
  how_many_bought: |
    (?:ordered|paid for|bought|asked for|charged for|supposed to (?:get|be)|should have (?:got|been))(?: [^ ]+){1,2}$
  how_many_came: |
    (?:only (?:<get>|delivered|sent|had|gave)|(?:<get>|delivered|sent) (?:only|just))(?: me| us)?(?= \w+(?: of them)? ?(?:$|[,.!]))
    only(?= \w+ (?:of them )?(?:<come>|(?:was|were) (?:there|in|delivered)))
  was_fine: |
    (?:was|were|is|are|tasted|looked) (?:\w+ )?(?:fine|good|great|ok|okay|lovely|delicious|perfect|there|here)
    ^i (?:did )?(?:got|get|received|have|liked|loved) (?:the|my)
  supposing: |
    (?:what if|in case|suppose|imagine|even if|if (?:you|your|an?|the|something|anything|there|they|it|my|i ever))(?: [^ ,;]+){0,6} ?$
  greeting: |
    ^(?:<hi>|help|help me|i need help|anyone there)(?: there)?[ ,.!?]*$
  thanks: |
    thanks|thank you|cheers|appreciate
  only_thanks: |
    ^(?:(?:ok|okay|great|perfect|brilliant|lovely|cool|awesome|that's great|many)[ ,.!]*)*(?:thanks|thank you|cheers|great|perfect|awesome)(?: (?:so|very) much| a lot| again| for (?:your|the) help)?(?:[ ,.!]*(?:bye|goodbye|that's all))?\W*$
  any_news: |
    ^(?:<hi>[ ,]*)?(?:is there )?any (?:news|updates?)(?: yet)?<polite>$|^(?:status|update)<polite>$
  wants_money: |
    refund|money back|reimburse\w*|compensat\w+|owe me
  still_wrong: |
    ^(?:no|nope|not really)|still (?:wrong|not right)|doesn't explain
  upset: |
    worst|disgrace\w*|outrage\w*|appalling|incompetent|thie(?:f|ves)|liars?|idiots?|stupid|terrible|horrible|awful|pathetic|useless|disgust\w+|ridiculous|unacceptable|disappoint\w+|angry|furious|fed up
    scam\w*|fraud\w*|cheat\w*|shame|rubbish|trash|garbage|sucks?|shit\w*|fuck\w*|wtf|hate|joke|rude|bad|poor|loot|rip ?off
    never (?:again|use|order)|uninstall\w*|delet(?:e|ing) (?:this|the|your) app|of no use|wast(?:e|ing)|nobody|no one|no reply|insult\w*|unfair|stolen|steal\w*
  is_it_automated: |
    (?:are you|is this|am i (?:talking|speaking|chatting) (?:to|with)) (?:just |even )?(?:an? )?(?:real |actual |live )?(?:person|human|bot|robot|chatbot|ai|machine|automated|real)
    (?:who|what) (?:are you|am i (?:talking|speaking) (?:to|with))[ ?]*$
  policy_question: |
    (?:what|what's|tell me|explain|see|read)<far> (?:policy|rules|terms)
    ^(?:refund|return|cancellation) policy
    <window>|is there a limit
    ^if (?:my|the|an?|it|something)[^.?]{0,60} (?:do|will|would|can) i get
    ^do you refund \w+ ?\??$
    ^(?:what happens|what do i get|what would i get|do i get|will i get|would i get|can i get|what)<far> (?:if|when) (?:my|the|an?|i|it|something|you)
    ^(?:do you|can you) (?:refund|accept|allow|offer|give|take) (?:refunds? |returns?)?(?:for|on|if|late|cold|missing|\?|$)
    how late (?:does|must|has)
    how (?:do|does) (?:refunds?|returns?|cancellations?) work
  asks_window: |
    <window>
  general_question: |
    ^<polite>(?:do|does|can|could|is|are|will|what|what's|when|where|which|how|who|why)(?= \w+ \w)
  first_person: |
    i|my|me|we|our|it|order
  own_order: |
    (?:my|our) (?:\w+ )?(?:<order>|refund|money)
  own_experience: |
    (?:was|were) (?:missing|wrong|cold|late|charged)|i (?:got|received|ordered)|arrived
  asks_about_offer: |
    ^would you like that$|accept|go ahead|proceed|(?:like|want) (?:me to|the|this|that|a) (?:\w+ )?(?:refund|cancel|offer)|is that (?:ok|okay|all right)|does that work

  only_courtesy: |
    ^<polite>$
  status_question: |
    where|when|track\w*|status|locate|updates?|on (?:its|the) way

# Words in a question that point to a passage of the policy.
policy_subjects:
  window: \b(how long|how many (days|hours)|much time|deadline|time limit|later|tomorrow|next (week|month|year)|window)\b(?!.*\breturn)
  return: \breturn
  late: \b(late|delay)
  items: \b(missing|wrong|cold|damaged|broken|quality|forg[eo]t|tips?\b|fees?\b)
  not_delivered: \b(never|not|\w+n't) (arrive|come|show|deliver)
  charged_twice: \b(twice|double|duplicate|hold)\b
  cancel: \bcancel
  review: \b(approv|limit\b(?<!time limit)|maximum)
  destination: \b(cash|voucher|credit|which card|paid back)
