# Phrases for each topic: regular expressions, one a line, over normalised text, with the <terms> of cues.yaml.
#   sure     decides the topic by itself
#   hints    decide it if the message also resembles the topic's examples
#   denials  are blanked out first: the topic denied, or its words used for something else

delay:
  sure: |
    late|delayed|delay|delays
    where(?: is|'s| are) (?:my|the|our) (?:<order>|item|driver|courier)
    track (?:my|an?|the|this) <order>
    (?:status|updates?) (?:of|on) (?:my|the|this) <order>|<order> status
    when (?:will|is|does|do|can)<gap> (?:<order>)<gap> (?:<come>|be here|coming|get here)
    when (?:will |do |can )?i (?:will )?(?:get|receive|expect) (?:my|the) <order>
    (?:waiting|waited|wait)<gap> for (?:my|the|our|an?)? ?<order>
    still (?:<not>|no)<gap> (?:<order>|here|<come>)
    <not> (?:yet (?:been )?<come>|<come> (?:yet|till now|after))
    (?:took|takes?|taking) (?:\w+ ){0,3}(?:<span>|too long|so long) (?:to|for) (?:<come>|deliver|get (?:my|here|the)|my|the <order>)
  hints: |
    <span>|waiting|waited|slow|still|yet|eta|track\w*|when|where|status|long|on time
  denials: |
    (?:<not>|wasn't even) (?:late|delayed)|no delay
    too late|late (?:at )?night|late (?:reply|response)|of late
    (?:refund|reply|response) (?:is|was) (?:late|delayed)

not_delivered:
  sure: |
    never (?:even |actually |got |been |was )*(?:<come>)
    (?:never|didn't|did not) (?:even |actually )?<get> (?:my|the|our|any|an?) (?:whole |entire )?<order>
    never <get> (?:it|anything)
    (?:marked|says?|shows?|showing|said)<gap> delivered
    (?:wrong|different|another) (?:address|house|door|apartment|building|location|place)
    (?:stole|stolen|stealing|steals?|ate) (?:my|the|our|your) <order>|<order> (?:was|got|been) stolen
    nothing (?:came|arrived|was delivered)
    <order> (?:was|were) not delivered
  hints: |
    <not><gap> (?:<get>|<come>)|no <order>|stole\w*|steal\w*|undelivered
  denials: |
    (?:refund|money|credit|code|email|call|reply|response)<gap> never <come>

missing_item:
  sure: |
    missing|left out|incomplete
    (?:forgot|forgets?|forgotten|missed) (?:my|the|our|an?|to (?:include|add|pack|send|put)|items?|half|part|one|two)
    <not> (?:in|inside) (?:the|my) (?:bag|box|package|order)|<not> (?:included|packed)
    only (?:<get>|delivered|sent) (?:\d+|one|two|three|half|part)|(?:<get>|delivered|sent) only
    (?:half|part|rest) of (?:my|the|our) <order>
    <not> <get> (?:an|one|all|some|two|\d+)(?: of)?(?: the| my)? items?
  hints: |
    <not><gap> (?:<get>|<come>|there)|without|no \w+|short|forg[eo]t\w*|only|where
  denials: |
    (?:nothing|none|no items?|<not>) (?:\w+ ){0,2}missing
    (?:refund|money|credit|option|button|feature)s? (?:is |are |was |still )*missing|missing (?:a |my |the )?(?:refund|money|credit|option|button|feature)

wrong_item:
  sure: |
    wrong (?!address|house|door|apartment|building|location|place|number|with|amount|price|charge|card|time|way|direction|info)\w+(?<! and)(?<! but)
    (?<!something )(?<!what )(?:was|were|is|are|came|always|all|completely|totally) (?:wrong|incorrect)(?! with)
    incorrect (?:<order>|items?|dish)
    <not> what (?:i|we) (?:ordered|asked)
    (?:someone|somebody) else's <order>
    (?:<get>|sent|delivered|gave)<far> instead
    (?:messed|mixed|screwed) up (?:my|the|our) order
  hints: |
    wrong|incorrect\w*|instead|different|asked for|instructions?|ordered
  denials: |
    (?:nothing|<not>) (?:\w+ ){0,1}wrong
    (?:went|goes|go|gone|going|what's|what is) wrong|still wrong
    (?:charge|price|amount|total|bill|address|time|eta) (?:is|was) (?:wrong|incorrect)

quality:
  sure: |
    (?:was|were|is|are|came|arrived?s?|delivered|always|stone|ice|freezing|gets?|got)<gap> cold(?! (?:brew|drink|coffee))|cold (?:<order>|pizza|fries)
    stale|soggy|undercooked|uncooked|overcooked|burnt|burned|inedible|tasteless|lukewarm|melted
    spill(?:ed|t|age)?|spilt|leak(?:ed|ing|age)|crushed|squashed|smashed|damaged|defective|faulty
    (?:arrived|came|was|is) (?:broken|cracked|torn|raw)
    (?:bad|poor|worst|terrible|pathetic|horrible|awful) (?:food )?(?:quality|packaging|packing|taste)
    tast(?:ed|es?) (?:\w+ )?(?:bad|awful|off|terrible|horrible|weird)|<not> fresh
  hints: |
    cold|quality|tast\w+|packag\w+|packing|portions?|quantity|dry|raw|hard|oily|salty|bland|broken|disgusting|smell\w*
  denials: |
    <not> (?:cold|damaged|stale|spilled|broken)
    app (?:is|was) broken

charged_twice:
  sure: |
    (?:charged?|charging|billed|debited|deducted|paid|pay|taken|took)<far> (?:twice|two times|2 times|double|more than once|multiple times|three times|several times)
    (?:double|duplicate|duplicated|two|2|multiple|twice)[ -](?:charge[sd]?|charging|billed|billing|payments?|transactions?|debit(?:ed|s)?|deducted)
    (?:transaction|payment|charge)<far> (?:twice|multiple times|several times|more than once|duplicated)
  hints: |
    twice|double|duplicate\w*|again|same|more th[ae]n on(?:e|ce)|two|second
  denials: |
    <not> (?:been )?(?:charged twice|double charged)
    (?:pay|paying|charge|costs?) (?:almost |nearly )?(?:double|twice) (?:the|as|what|for delivery)

cancel:
  sure: |
    (?:please|want|wanna|need|like|wish|tried|try|trying|unable|able|can't|couldn't|can i|can you|how (?:do i|to|can i)|let me|option|way)<gap> cancel
    ^(?:just |i |please )*cancel(?:lation)?
    cancel (?:my|the|this|that|an) <order>|cancel (?:order|it)|order cancel
  hints: |
    cancel\w*
  denials: |
    (?:don't|do not) (?:want to )?cancel
    cancel\w*<gap> (?:subscription|membership|account|trial|plan|\w*pass)
    (?:they|you|drivers?|restaurants?) (?:just |will |always |then )*cancel

cancelled:
  sure: |
    (?:was|were|got|gets?|getting|been|is|being|auto|automatically)<gap> cancelled
    (?:they|you|restaurant|shop|store|driver|courier|app|guys)<gap> cancel(?:led|s|ling)
    <order> cancelled
  hints: |
    cancel\w*
  denials: |
    (?:i|we) (?:have |had |just |then |finally )*cancelled|<not> (?:been )?cancelled
    (?:subscription|membership|account)<gap> cancelled

return:
  sure: |
    (?:want|like|need|can i|how (?:do i|to|can i)|wish|please)<gap> return(?! (?:my|the|our) <money>)
    send (?:it|them|this|these|the \w+(?: \w+)?) back
    ^return(?! (?:my|the|our) <money>)
  hints: |
    return(?:ing)?
  denials: |
    return (?:my|the|our) <money>

refund_status:
  sure: |
    where(?: is|'s) (?:my|the) (?:refund|money)
    (?:waiting|awaiting|wait)<gap> refund
    refund<far> (?:<not><gap> (?:<come>|<get>|show\w*|there|credited|reflect\w*|processed|appear\w*|see)|pending|missing|status|go through)
    (?:haven't|have not|hasn't|still not|not yet|yet to|am not|don't) (?:\w+ )?(?:<get>|seen?|seeing) (?:my|the|a|any) (?:refund|money)
    (?:when|how long)<far> (?:refund|money back|refunded)
    (?:status of|missing|update on|news on|check on) (?:my|the|a) refund
  hints: |
    refund\w*|money|reimburs\w+

billing:
  sure: |
    overcharg\w+|over charg\w+
    charged (?:me )?(?:\w+ )?(?:extra|more than (?!once)|too much|the wrong|wrong|full price)
    (?:discount|coupon|promo\w*|voucher|offer|code|cashback)<gap> <not><gap> (?:appl\w+|work\w*|honou?red|given|credited)
    <money><gap> (?:deducted|debited|taken)<far> (?:no order|<not><gap> (?:placed|confirmed))
    unauthori[sz]ed|cancellation (?:fee|charge)s?
    (?:charge|amount|total|bill) (?:is|was) (?:wrong|incorrect)|wrong (?:amount|charge)
  hints: |
    charg\w+|bill\w*|deduct\w+|debit\w*|discount|coupon|promo\w*|subscription|membership

safety:
  sure: |
    food poison\w*|vomit\w*|threw up|throwing up|diarrh\w+|hospital|anaphyla\w+|allergic|allergy|allergen
    (?:got|made (?:me|us|\w+ \w+)|feel|feeling|felt|fell|became|been) (?:\w+ )?(?:sick|ill|unwell)(?! (?:of|and tired))
    cockroach\w*|insects?|maggots?|worms?|mou?ldy?|fungus|rotten|tamper\w+
    (?:hair|glass|plastic|metal|bug|fly|stone|staple|nail)s? (?:\w+ )?(?:in|inside) (?:my|the|our|it)
    found (?:an? |some )?(?:\w+ )?(?:hair|glass|plastic|metal|bug|fly)
    harass\w+|threaten\w+|assault\w*|(?:driver|courier|delivery \w+|he)<far> (?:abus\w+|insult\w*)
  hints: |
    sick|ill|stomach|hair|abus\w+|unsafe|smell\w*|spoil\w+|expired|opened|seal
  denials: |
    sick (?:of|and tired)

human:
  sure: |
    (?:talk|speak|chat|connect|transfer|put me through)\w*<gap> (?:to|with)<gap> (?:<person>|<support>)
    (?:real|live|actual) (?:<person>)|human (?:being|agent|support)
    ^<polite>(?:an? |chat )?(?:human|person|agent|representative|operator|<support>)<polite>$
    (?:want|need|get me|give me) (?:an? |the |your )(?:human|person|agent|manager|supervisor|representative)
    call me|call ?back
    (?:can't|unable to|no way to|impossible to|not able to)<gap> (?:reach|contact|get (?:a ?)?hold of|get through)<gap> (?:<person>|<support>|you)
  hints: |
    <person>|<support>|call\w*|phone|contact|number|talk|speak
  denials: |
    (?:don't|do not) (?:want|need)<gap> (?:<person>|call)
    (?:driver|courier|he|she|delivery \w+)<gap> call me
