# Phrases for each topic: regular expressions, one a line, over normalised text, with the <terms> of cues.yaml.
#   sure     decides the topic by itself
#   hints    decide it if the message also resembles the topic's examples
#   yields_to  topics whose sure phrases explain the resemblance better
#   denials  are blanked out first: the topic denied, or its words used for something else

delay:
  yields_to: [refund_status, not_delivered]
  sure: |
    late|delayed|delay|delays|overdue
    where(?: is|'s| are) (?:my|the|our) (?:<order>|item|driver|courier|rider)|where (?:my|the) (?:<order>|item) is|^where my <order>
    is (?:my|the) <order> (?:on (?:its|the) way|coming|shipped|dispatched|ready)|how (?:many days|long)<far> (?:deliver\w*|arrive|(?:get|receive) (?:my|the) (?!refund|money))
    (?:track|tracking|locate|trace)(?: of| for)? (?:my |an? |the |this )?(?:<order>|item)|<order> tracking
    (?:status|updates?) (?:of|on|for|about) (?:my|the|this) <order>|<order> status
    when (?:will|is|does|do|can|should)<gap> (?:<order>)<gap> (?:<come>|be here|coming|get here|ship\w*|dispatch\w*)
    when (?:will |do |can )?(?:i|we) (?:will |can )?(?:get|receive|expect) (?:my|the|our) <order>
    (?:waiting|waited|wait)<far> (?:for|on) (?:my |the |our |an? )?<order>
    still (?:<not>|no)<gap> (?:<order>|here|<come>|driver|picked)
    <order><gap> <not> (?:yet (?:been )?<come>|(?:been )?(?:<come>|<get>) (?:yet|till|until|after|even after))
    (?:took|takes?|taking) (?:\w+ ){0,3}(?:<span>|too long|so long) (?:to|for) (?:<come>|deliver\w*|get (?:my|here|the|to|your)|my|the <order>|<order>)
    <order><gap> (?:took|takes?|taking) (?:\w+ ){0,2}(?:<span>|too long|so long|longer)
    (?:never|<not>)<far> on time|slow deliver\w+|deliver\w+ (?:\w+ ){0,3}slow|wait times?
    (?:waited|wait|waiting)(?: for| over| almost| nearly| more than| about)* <span><far> (?:<order>|cancel\w*|driver)
    ^(?:<hi> )?(?:(?:my|the) )?(?!refund|money|items)\w+ (?:is |has |have )?(?:not|hasn't|haven't) (?:been )?(?:received|delivered|arrived|come)(?: (?:my|the) <order>)?$
    <not> (?:been )?(?:<get>|delivered|arrived)(?: it| (?:my|the) <order>)? (?:yet|till now|so far)|still (?:the |my )?<order> (?:is )?not
    <span><far> (?:still )?(?:<order> (?:is |has )?(?:still )?not (?:received|delivered|here|arrived|come)|no (?:food|driver|delivery|rider)(?! (?:fee|charge)))
    (?:<courier>|they|it)<gap> (?:took|takes?|taking) (?:way |so |far )?(?:forever|ages|too long)(?! to (?:reply|respond|answer|load|refund))
    (?:delivered|arrived|came) (?:\w+ )?(?:after|over) <span>|(?:delivered|arrived|came)<gap> <span> (?:later|after)|hungry for <span>
  hints: |
    <span>|wait\w*|slow|still|yet|eta|track\w*|when|where|status|long|longer|time|hungry|\d[.:]\d\d|estimat\w+|ship\w*|dispatch\w*|(?:last|on) (?:week|month|\d+\w*)
  denials: |
    (?:<not>|wasn't even) (?:late|delayed)|no delay
    refund<far> <not> (?:been )?(?:<get>|arrived) (?:it )?yet
    too? late(?! deliver)|late (?:at )?night|late (?:reply|response)|of late
    (?:refund|reply|response|<support>)s? (?:is|was) (?:\w+ )?(?:late|delayed)|delay in (?:the |my )?(?:refund|reply|respon\w+)
    (?:wait\w*)<far> (?:for|on) (?:a |an |the |my |your |you (?:guys )?to )?(?:refund|reply|response|call|resolution|answer|cashback)

not_delivered:
  yields_to: [delay, missing_item, refund_status, cancelled]
  sure: |
    never (?:even |actually |got |been |was |gets? )*(?:<come>|showed)
    (?:never|didn't|did not|don't|'ve not) (?:even |actually |ever )?<get> (?:my|the|our|any|an?|your) (?:whole |entire )?<order>
    never <get> (?:it|anything)|<order> (?:that )?(?:i|we|you) (?:never|didn't|did not) (?:even )?<get>
    (?:marked|marks?|says?|shows?|showing|showed|said|saying|claim\w*|updated)<far> delivered
    (?:wrong|different|another|incorrect) (?:<place>)|(?:someone|somebody) else's (?:<place>)
    (?:delivered|gave|given|handed|dropped)<gap> to (?:(?:someone|somebody) else|(?:a|the|my) (?:wrong|neighbo\w+|stranger))
    (?:stole|stolen|stealing|steals?|ate|kept|took off with|ran off with) (?:my|our|your|the) <order>|<order> (?:was|got|been|gets?|being) stolen|stolen <order>
    <courier><gap> (?:stole|stoled|steals?|stealing)(?! (?:\w+ )?<money>)
    nothing (?:came|arrived|was delivered)|undelivered|misdeliver\w*
    <order> (?:was|were|did|does)(?: not|n't) (?:get |even )?(?:delivered|arrive|show up|come)
    <courier><gap> (?:took|takes?|taking) (?:my|your|our) food|<order> (?:was|got) taken
    (?:didn't|did not|failed to|never|don't) deliver(?: (?:my|the|our|it)|$)(?!<gap> (?:on time|in \d|within))
    no (?:food|order),? (?:and )?no refund|no refund,? (?:and )?no (?:food|order)
    (?:<order>|it)(?: just)? (?:doesn't|don't|didn't|did not) (?:even )?(?:show up|came|come at all|arrive at all)|<order> (?:just )?never (?:gets?|got|made it|shows?)
    (?:not delivering|(?:don't|didn't|never) (?:bring|brought)) (?:my|your|our|the) <order>|(?:stealing|steals?|stole) (?:food|orders|groceries)|missing (?:orders|deliveries|package|parcel)
    (?:left|dropped|delivered|showed up)<far> (?:neighbou?r\w*|somewhere else|next door|down the (?:street|road)|random \w+)
  hints: |
    <not><gap> (?:<get>|<come>|deliver\w*)|no <order>|stole\w*|steal\w*|left|dropped|address|lost|took|taken|nothing
  denials: |
    (?:refund|money|credit|code|email|call|reply|response|items?|drinks?)\W?<gap> never (?:\w+ )?(?:<come>|showed|<get> it)
    (?:half|part) of<far> never (?:\w+ )?<come>
    will be delivered|(?:don't|doesn't|didn't) deliver (?:to|in|here)|stole<gap> (?:from my|\d|money|tip)|(?:complete|full|whole) order (?:was )?not delivered

missing_item:
  yields_to: [not_delivered, delay]
  sure: |
    missing|left out|incomplete
    (?:forg[eo]t|forgets|forgotten|forgetting|missed) (?:my|the|our|an?|to (?:include|add|pack|send|put|give|bring)|items?|half|part|one|two|drinks?|things|stuff|something|sauces?)(?! (?:<order> )?(?:time|call|delivery))
    <not> (?:in|inside) (?:the|my) (?:bag|box|package|order)|<not> (?:included|packed)
    only (?:<get>|delivered|sent|gave me) (?:\d+|one|two|three|half|part)(?! (?:dollars?|back|refund|credit|off))|(?:<get>|delivered|sent) only(?! (?:\W|rs|a (?:refund|credit|coupon)))
    only <get> (?:the|my) (?!<money>|refund)
    (?:half|part|rest) of (?:my|the|our) <order>(?! (?:is|was|were|are) (?:cold|wrong))|(?:half|partial) (?:my |the )?order
    <not> <get> (?:an|one|all|some|two|half|\d+)(?: of)?(?: the| my)? items?|<not> <get> (?:all|half|some)(?: of)? (?:the|my) <order>|<not> <get> (?:my |the )?(?:items|drinks?|sauces?|sides?|everything)
    (?:items?|drinks?) (?:i |that |was |were |is |are |do |did )*<not> (?:<get>|<come>)
    (?:delivered|came|arrived) without|no \w+(?: \w+)? in (?:the|my) (?:bag|box|parcel)
    (?:delivered|sent|<get>) (?:only )?half(?! (?:an hour|hour|cooked|eaten|of my money|my money|a refund|back))|<not> (?:bring|deliver|send|<get>) (?:my |the )?(?:whole|entire|full|complete) order
  hints: |
    <not><gap> (?:<get>|<come>|there)|without|no \w+|short|forg[eo]t\w*|only|where|but not
  denials: |
    (?:nothing|none|no items?|<not>) (?:\w+ ){0,2}missing
    (?:refund|money|credit|option|button|feature)s? (?:is |are |was |still )*missing|missing (?:a |my |the )?(?:refund|money|credit|option|button|feature)
    (?:half|part) (?:of )?(?:my|the) (?:<money>|refund)|<get> only half|only <get> half(?: of)? (?:my|the) (?:<money>|refund)
    incomplete (?:offer|refund|address|info\w*)|refund (?:is|was) incomplete|i (?:forgot|forget|missed)
    missing (?:orders|deliveries|package|parcel)|<not> packed (?:properly|well|right|correctly)

wrong_item:
  yields_to: [missing_item, not_delivered]
  sure: |
    wrong (?!<place>|number|with|amount|price|charge|card|time|way|direction|info|person|people|eta|side|street|pin)\w+(?<! and)(?<! but)
    (?<!something )(?<!what )(?:was|were|is|are|came|always|all|completely|totally|constantly|often|order|orders|it) (?:wrong|incorrect)(?! with)
    incorrect (?:<order>|items?|dish)
    (?:something|items?|things?) (?:that |which )?(?:i|we) (?:never|didn't|did not) order(?:ed)?|<get> something (?:else|different)
    <not> (?:<get> )?what (?:i|we|you) (?:had )?(?:ordered|asked|wanted|order)
    (?:someone|somebody) else's <order>|different (?:item|dish|product)s?
    (?:<get>|sent|delivered|gave)(?! (?:charged|billed|delivered|to))<far> instead(?! of (?:an? |the |my )?(?:full |proper )?(?:refund|money|replacement))
    (?:mess|mix|screw)(?:e[ds]|ing)? up (?:my |the |our |your )?orders?|(?:mess|mix|screw)(?:e[ds]|ing)? (?:my|the|our|your) orders? up|orders? (?:\w+ ){0,2}(?:messed|mixed|screwed) up
    ordered<far> (?:but|and|,) ?(?:i |we |they |you )?(?:have |had |was )?(?:got|received|sent|gave|delivered|given)(?! (?:it|only|no|nothing|charged|cancelled|to|the (?:order|food)|my|late|after|a (?:refund|call|message|credit)|\d|cold|at|in)\b)
    (?:food|stuff|meal) (?:that )?(?:i|we) (?:never|didn't|did not) order|(?:<not>|never) <get> (?:the|my) (?:right|correct) (?:order|food|items?)|(?:very|totally|completely) incorrect
    (?:non[ -]?veg\w*|chicken|meat|beef|pork|egg)<gap> in (?:my |a |the )?(?:veg|vegan|vegetarian)
  hints: |
    wrong|incorrect\w*|instead|different|asked for|instructions?|ordered|substitut\w+|correct|else|veg\w*
  denials: |
    (?:nothing|<not>) (?:\w+ ){0,1}wrong
    (?:went|goes|go|gone|going|what's|what is|something|anything) (?:is )?wrong|still wrong|(?:this|that) is (?:\w+ )?wrong
    (?:charge|price|amount|total|bill|address|time|eta|location|gps|pin|map)s? (?:is|was|are|were) (?:\w+ )?(?:wrong|incorrect)

quality:
  yields_to: [safety]
  sure: |
    cold(?! (?:brew|drinks?|coffee|weather|outside|call))
    stale|soggy|undercooked|uncooked|overcooked|half cooked|burnt|burned|[iu]nedible|<not> edible|tasteless|luke ?warm|melted|watery|rubbery
    spill(?:ed|t|age|ing|s)?|spilt|leak(?:ed|ing|age)|crushed|squashed|squished|smashed|damaged|defective|faulty
    (?:arrived|came|was|is|were) (?:broken|cracked|torn|raw)
    (?:bad|poor|worst|terrible|pathetic|horrible|awful|low) (?:food quality|quality(?! (?:of )?(?:service|app|customer))|packaging|packing|taste)
    (?:quality|packaging|packing|taste|quantity|portion)(?: of (?:the )?\w+)? (?:is|was) (?:\w+ ){0,2}(?:bad|poor|worst|terrible|pathetic|horrible|awful|low|less|small)
    tast(?:ed|es?) (?:\w+ )?(?:bad|awful|off|terrible|horrible|weird|like)|<not> (?:even )?(?:fresh|hot|warm|cooked)
    (?:semi|under|half|over)[ -](?:cooked|baked)|reheat|room temperature|frozen solid|(?:worse|worst|bad|terrible|horrible|awful|disgusting|pathetic) (?:tasting )?food(?! (?:deliver\w*|app|service|order\w*|company))
    (?:food|pizza|meal|burger|chicken|biryani) (?:was|is|were) (?:\w+ )?(?:bad|terrible|horrible|awful|disgusting|gross|nasty|old|dry|ruined|destroyed|pathetic)
    (?:size|portions?|quantity)<gap> (?:small|tiny|less)|(?:small|tiny|less) (?:portions?|quantity)|(?:no|without) (?:taste|flavou?r)
  hints: |
    quality|tast\w+|packag\w+|packing|packed|portions?|quantity|dry|raw|hard|oily|salty|bland|broken|disgusting|smell\w*|eat|ruined|old|size|bad|worst|unhygienic|spoil\w+|ripped|thr[eo]w\w*
  denials: |
    <not> (?:cold|damaged|stale|spilled|broken)
    app (?:is|was) broken|bad taste (?:in|for)|left a bad taste|raw deal
    (?:app|system|chat|support|site|website|tracking|button|feature)<gap> (?:is|was) (?:broken|stale)

charged_twice:
  sure: |
    (?:charged?|charging|billed|debited|deducted|paid|pay|taken|took)<far> (?:twice|two times|[23] times|double|more th[ae]n once|multiple times|three times|several times)
    (?:double|triple|duplicate|duplicated|two|2|multiple|twice|repeated|identical)[ -](?:charge[sd]?|charging|billed|billing|payments?|transactions?|debit(?:ed|s)?|deducted)
    (?:transaction|payment|charge)s?<far> (?:twice|multiple times|several times|more th[ae]n once|duplicated?|repeated)
    more th[ae]n one (?:charge|payment|transaction)
    (?:charged|billed) (?:me |us )?(?:again|another time|a second time)
  hints: |
    twice|double\w*|duplicate\w*|again|same|more th[ae]n on(?:e|ce)|two|second|multiple|repeat\w*
  denials: |
    <not> (?:been )?(?:charged twice|double charged)
    (?:pay|paying|charged?|costs?) (?:almost |nearly )?(?:double|twice) (?:the|as|what|for delivery)|(?:you|to) pay (?:almost |nearly )?double
    twice (?:now|already|this|in a row)|times (?:as much|the price|more)
    (?:two|2|multiple) payments? (?:methods?|options?)

cancel:
  yields_to: [cancelled]
  sure: |
    (?:please|want|wanna|need|like|wish|tried|try|trying|unable|able|can't|couldn't|can i|can you|how (?:do i|to|can i)|let (?:me|you)|option|way|refused?|had to|asked|allow\w*|won't|wouldn't)<gap> cancel(?:ling|lation)?
    ^(?:just |i |please |kindly |my order |order )*cancel(?:lation)?(?!<gap> by)
    cancel (?:my|the|this|that|an) <order>|cancel (?:order|it)|^please<gap> cancelled
    (?:i|we) (?:have |had |just |then |finally |immediately )*cancelled (?:my|the|an|that|it|within|order)
  hints: |
    cancel\w*|mistake|don't (?:want|need)
  denials: |
    (?:don't|do not) (?:want to )?cancel
    cancel\w*<gap> <plan>|<plan><far> cancel\w*
    (?<!can )(?<!could )(?<!would )(?<!will )(?:they|you|<courier>|restaurants?|executive) (?:just |will |always |then |can |would |often |keep )*cancel(?:ling)?
    cancellation (?:fee|charge|polic)\w*

cancelled:
  yields_to: [cancel]
  sure: |
    (?:was|were|got|gets?|getting|been|is|are|being|auto|automatically)<gap> cancelled
    (?:they|you|restaurants?|shop|store|<courier>|app|guys|he|people|system|then|and)<gap> cancel(?:led|s|ling)
    (?:they|you|restaurants?|store|<courier>|app|executive) (?:just |will |always |then |would |often |randomly )*cancel
    <order> (?:\w+ )?cancelled|cancelled (?:my |the |our )?orders?
    <order> (?:can't|couldn't|could not|won't) be (?:fulfilled|completed|delivered|served)
    (?:call\w*|told|said|saying|informed)<far> (?:restaurant|store|shop) (?:is|was) closed
    <order><far> (?:been|was|got) (?:rejected|declined)|(?:rejected|declined) (?:my|the) order|(?:it|or|randomly|suddenly) cancelled|ends? (?:up )?in (?:a )?cancellation
  hints: |
    cancel\w*|closed|fulfil\w*|unavailable|rejected
  denials: |
    (?:i|we) (?:have |had |just |then |finally |immediately )*cancelled|<not> (?:been |be )?cancelled|^please<gap> cancelled
    <plan><far> cancel\w*|cancel\w*<gap> <plan>
    (?<!how )(?:can|could|would|will) you (?:please )?cancel|(?:if|when|let|allow) you (?:to )?cancel

return:
  sure: |
    (?:want|like|need|can i|how (?:do i|to|can i)|wish|please)<gap> return(?! (?:my|the|our) (?:<money>|double|duplicate|extra))
    send (?:it|them|this|these|(?:the|my) [\w-]+(?: [\w-]+){0,2}) back
    ^return(?! (?:my|the|our) <money>)
  hints: |
    return(?:ing)?|back
  denials: |
    return (?:my|the|our) (?:\w+ )?<money>|<money> back

refund_status:
  yields_to: [charged_twice, not_delivered, missing_item, wrong_item, quality]
  sure: |
    where(?: is|'s) (?:my|the) (?:refund|money)
    (?:waiting|awaiting)<gap> (?:refund|money back)
    refund<far> (?:<not><gap> (?:<come>|<get>|show\w*|there|credited|reflect\w*|processed|appear\w*|see|posted)|pending|missing|status|go through|gone through)
    (?:haven't|have not|hasn't|still not|not yet|yet to|am not|still no|not|can't) (?:\w+ )?(?:got|gotten|received?|seen?|seeing|find) (?:my |the |a |any )?(?:\w+ )?(?:refund|money back)
    (?:when (?:will|do|can|is|should|am)|how long|how many days)<far> (?:refund|money back|refunded)
    when (?:will|do) i (?:get|see|receive) (?:my|the) money
    (?:status of|missing|update on|news on|check on|track) (?:my |the |a )?refund|still no refund
    <money><gap> <not> (?:yet |been )*(?:refunded|credited|returned|reversed)
    never (?:received|got|saw|seen?) (?:my|the|a) (?:refund|money back)|(?:promis\w+|told|said|assured)<far> (?:refund\w*|credit\w*)<far> (?:but|and|yet|still)<gap> (?:<not>|nothing)
    (?:only|just) (?:got |received )?(?:half|part)(?: of)? (?:my|the) (?:money|refund)
  hints: |
    refund\w*|money|reimburs\w+|credited
  denials: |
    (?:refus\w+|den(?:y|ied|ies)|won't|wouldn't|will not|would not)<gap> refund\w*

billing:
  yields_to: [charged_twice, not_delivered, refund_status]
  sure: |
    overcharged|over charged
    charged (?:me )?(?:\w+ )?(?:extra|more than (?!once)|too much|the wrong|wrong|full price)
    <deal><far> (?:<not>|no longer)<gap> (?:appl\w+|work\w*|honou?red|given|credited|received|valid)
    <not> (?:\w+ )?(?:apply|honou?r|give me|get|receive|use|redeem) (?:my |the |a |any |their )?(?:\w+ )?(?:discount|promo\w*|cashback)s?
    <money><gap> (?:deducted|debited|taken)<far> (?:no order|<not><gap> (?:placed|confirmed)|without)
    (?:payment|transaction|order) (?:failed|<not> placed)<far> (?:deducted|debited|charged)
    unauthori[sz]ed|cancellation (?:fee|charge)s?
    (?:charge|amount|total|bill) (?:is|was) (?:wrong|incorrect)|wrong (?:amount|charge)
    (?:charg\w+|billed|billing)<far> (?:<plan>|monthly|every month|without (?:my )?(?:consent|permission))
    (?:still|keeps?|kept) (?:being |getting |on )?(?:charg(?:ed|ing) me|billing|billed)|(?:being|getting) charged
    (?:signed|signs?) (?:me|you) up|never signed up
    (?:took|taken|taking|takes|deducted|debited)<gap> <money><far> <not> (?:place|confirm|process)\w*
    (?:charg\w+|billed|<money>)<gap> for (?:\w+ ){1,2}(?:i|we) (?:never|didn't|did not) (?:buy|order|want|authori[sz]e|ask)
    fraudulent (?:charges?|transactions?|activity)|(?:why|stop) (?:\w+ ){0,3}(?:charg(?:ed|ing)|charge my)|(?:fee|charged?)<gap> (?:to|for) cancel\w*|charg(?:ed|ing)<gap> extra
    <deal><gap> (?:i|you|we) (?:can't|couldn't) use|(?:took|stole|taken|added)<far> from my (?:\w+ )?(?:card|account|bank|wallet)
    (?:why|explain|what)<far> (?:on|in) my (?:bill|receipt|invoice)
  hints: |
    charg\w+|bill\w*|deduct\w+|debit\w*|<deal>|<plan>|took|taking|paid|pay

safety:
  sure: |
    food poison\w*|vomit\w*|threw up|throwing up|puk(?:e|ed|ing)|diarrh\w+|hospital|anaphyla\w+|allergic|allergy|allergies|allergens?
    (?:got|get|made (?:me|us|\w+ \w+)|feel|feeling|felt|fell|became|been|getting) (?:\w+ )?(?:sick|ill|unwell)(?! (?:of|and tired))
    stomach ?(?:ache|pain|upset|infection|cramps?)|upset stomach|loose motions?
    cockroach\w*|roach\w*|insects?|maggots?|worms?|mosquito\w*|larvae?|lizard|mou?ldy?|fungus|rotten|rancid|expired (?:food|milk|items?|products?|meat)|tampered
    spoil(?:t|ed)(?! (?:my|our|the|your))|(?:was|had|has|is) (?:gone )?(?:off|sour and smelly)(?=$| ;|,)|(?:smell\w*|stink\w*) (?:\w+ )?(?:bad|foul|off|rotten|awful)|(?:foul|bad) smell\w*
    <foreign> (?:\w+ )?(?:in|inside|all over) (?:my|the|our|it|your|food)
    (?:found|find|had|there was|there is|with) (?:an? |some )?(?:\w+ ){0,2}<foreign>(?! (?:bag|box|container|cup|bottle|cold|fork|spoon|cutlery))
    (?:<order>|bag|box|seal|drink|pizza)<gap> (?:was|were|been) (?:already |half |partly )?(?:opened|eaten|bitten)|half eaten
    (?:<courier>|he|she)<far> (?:abus\w+|insult\w*|harass\w*|threat\w+|assault\w*|scream\w+|yell\w+|shout\w+|swore|cuss\w+|curs(?:ed|ing)|misbehav\w+|stalk\w+)
    (?:<courier>|he|she)<far> (?:(?:grabbed|pushed|shoved|hit|touched|groped|punched|slapped|followed) (?:me|us|my (?:arm|hand|wife|daughter|son|child))|forced \w+ way)
    co?eliac|cramps|hives|(?:a |in a )rash|(?:lips?|throat|face|tongue)<gap> (?:swell\w*|swollen)|chok(?:ed|ing)|(?:chicken|pork|meat)<gap> (?:pink|raw|bloody)<gap> (?:inside|middle)
    harassment|(?:threatened|harassed|assaulted) (?:me|us|my|by)
  hints: |
    sick|ill|stomach|hair|abus\w+|unsafe|smell\w*|spoil\w+|expired|opened|seal|found|harass\w*|threat\w*|doctor
  denials: |
    sick (?:of|and tired)|tamper-? ?proof|tampered with (?:my|the) (?:total|bill|account|tip)
    (?:app|software|update|site)<far> bugs?|bugs? in (?:the|your) (?:app|system|site)

human:
  sure: |
    (?:talk|speak|chat|connect|transfer|put me through)<gap> (?:to|with)<gap> (?:<person>)
    (?:want|need|like|can i|let me|how (?:do i|to|can i)|can't|way|unable|please)<gap> (?:talk|speak|connect)<gap> (?:<support>)
    (?:real|live|actual) (?:<person>)|human (?:being|agent|support)
    ^<polite>(?:an? |chat |call )?(?:human|person|agent|representative|operator|<support>)<polite>$
    no way to call|(?:<support>|no one|nobody)<gap> (?:unreachable|(?:picks?|picked|picking|answers?|answered|answering) (?:up )?(?:the |my )?(?:calls?|phone))
    (?:want|need|get me|give me|reach|contact) (?:an? |the |your )(?:human|person|agent|manager|supervisor|representative|call)
    call me|call ?back|(?:please|kindly) call|(?:give|get|got|arrange|expect\w*|receive\w*) (?:me )?(?:a|any) call(?! (?:from (?:the |a )?(?:<courier>|restaurant)|saying|stating|that))
    (?:<support>|contact|phone|helpline) (?:phone )?(?:number|line)(?! ?(?:is )?[:-]? ?\d)(?! of (?:the )?(?:restaurant|<courier>))
    (?:can't|couldn't|could not|unable to|no way to|no way of|impossible to|not able to|never)<gap> (?:reach|contact|call|get (?:a ?)?hold of|get through|get in touch)\w*<gap> (?:<person>|<support>|you|them)
    no (?:one|body|human|person) to (?:talk|speak|call|contact)
    (?:ring|phone) me|live (?:support|chat)|(?:wanted|asked for) an? (?:real )?(?:person|human|manager|supervisor)|(?:ahold|a hold|hold) of (?:<support>|anyone|someone|a person)
    (?:called|calling|tried calling) (?:the |your )?<support><far> (?:no (?:one|answer|response)|hold|disconnected|nobody)
  hints: |
    <person>|call\w*|phone|contact|number|talk|speak|bots?|robots?|automated|ai|reach\w*
  denials: |
    (?:don't|do not|no) (?:want|need)<far> (?:<person>|call)
    (?:<courier>|he|she|restaurant)<gap> call(?:ed)? (?:me|back)|(?:i|we) got a call|stop calling|thanks?(?: you)? for (?:the |your )?call
    (?:talk|speak)\w* (?:to|with) (?:the |my |your )?<courier>|delivery (?:person|people|agent|executive)s?
