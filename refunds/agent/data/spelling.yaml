# How the built-in brain evens out what people type.

# Written out wherever they stand as a word.
shorthand:
  {u: you, ur: your, r: are, n: and, nd: and, pls: please, plz: please, plzz: please, pl: please, thx: thanks,
   thanx: thanks, ty: thanks, im: "i'm", dint: "didn't", ppl: people, addres: address, hai: hi, ive: "i've", cant: "can't", cannot: "can't", wont: "won't", dont: "don't",
   dnt: "don't", didnt: "didn't", doesnt: "doesn't", isnt: "isn't", wasnt: "wasn't", werent: "weren't",
   hasnt: "hasn't", havent: "haven't", hadnt: "hadn't", couldnt: "couldn't", wouldnt: "wouldn't", arent: "aren't",
   wheres: "where's", whats: "what's", nt: not, hv: have, abt: about, bcoz: because, coz: because, mins: minutes,
   min: minutes, mints: minutes, hr: hour, hrs: hours, amt: amount, acc: account, acct: account, msg: message,
   cust: customer, rcvd: received, recd: received, ordr: order, odr: order, oder: order, canceled: cancelled,
   canceling: cancelling, cancelation: cancellation, cancle: cancel, cancled: cancelled, yeh: yeah, ya: yeah}

# A word one slip away from one of these is read as it.
keywords: >-
  order ordered orders delivered delivery deliver received receive arrived arrive missing wrong incorrect charged
  charge twice double duplicate refund refunded cancel cancelled cancellation delayed waiting customer executive
  return damaged spilled deducted debited payment restaurant service support money person human allergic
  poisoning forgot package status undercooked

# Ordinary words that lie one slip from a keyword or a dish, and so must not be taken for typos.
# Every word in examples.yaml counts as ordinary too.
ordinary: >-
  older other odder oiler orderly delivers deliveries delivering deliverer deliverers reviewed perceived deceived
  receiver receives receiving receipt relieved revived removed reserved recovered arrives arrival messing mission
  misusing kissing mixing wring change changed changes charger charges charred charging charm chard twine doubt doubled
  doubles refunds refused refuse refuted refined refunding cancer cancels channel cancelling cancellations
  delays decayed delays wasting wanting writing warning wailing waking walking washing waving waiving customers
  customs customize customized costumer executives execute returns returned rerun damage damages spelled spoiled spills
  spilt skilled deduct detected dedicated deleted debated debit deducts payments patient parent pavement restaurants
  services serviced servicer supports suppose supported suspect monkey honey month persons personal prison poison humans
  humane allergy allergies allergen forget forged packaged packages packaging packed passage states statue
  uncooked overcooked understood price prices nice race rise rich ride rate rather late later latter last lasso
  cold coal code cope come core cost cake care case came cane soap soul sour soon some sold salary said past paste
  pizzas beef been bear bees bread break broad brand dead deal chip chin chops child chill curt carry hurry sorry worry
  fried friend fires tries wine wing wins wrap warp rolls role rule tea team tear meal mean meet meat mild mile milk
  pork port park sale salt sauce source sake shake shame share stake steal steak water waiter later bowl blow
  fish wish dish finish coffee offer butter better batter bitter matter burger bigger chicken checked kitchen

numbers: one two three four five six seven eight nine ten eleven twelve

# No part of an item's name for the purpose of finding it.
fillers: a an the of with and my our in on for x both all too as well also please only just some its is no oh

# Part of many names, but no sign by itself that an item is meant.
too_common: >-
  cold hot warm fresh large small medium regular big mini extra double single special classic house meal combo box set
  pack piece pieces pcs order food item delivery free sweet spicy plain side half full new family party day late
  night good great one two three bag home back time card light dry raw whole original
