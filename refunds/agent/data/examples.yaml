# Example messages for each topic, written for this project. "none" holds what only looks like a topic.
delay:
  - My order was late
  - The food arrived an hour after the promised time
  - Where is my order?
  - I have been waiting for my food for ninety minutes
  - It still hasn't arrived
  - How much longer will the delivery take?
  - Can you tell me when my parcel will get here?
  - I'd like to follow my shipment
  - The delivery time keeps getting pushed back
  - Deliveries are always slow
  - It took two hours to get here
  - I ordered last week and it has not been shipped
not_delivered:
  - My order never came
  - The app says delivered but there is nothing at my door
  - The driver left it at the wrong house
  - The courier stole my dinner
  - I paid and never received any food
  - Somebody else got my delivery
missing_item:
  - An item was missing from my order
  - They forgot my drink
  - The fries were not in the bag
  - I ordered three and only got two
  - There was no sauce with it
  - I didn't get the dessert
  - Half of the order is not here
  - The rice didn't come with the rest
wrong_item:
  - I got the wrong dish
  - This is not what I ordered
  - I asked for no onions and it is full of them
  - I ordered vegetarian and they sent chicken
  - They sent a different size
  - I was given another customer's order
quality:
  - The food was cold
  - The bread was stale and hard
  - The soup leaked all over the bag
  - It tasted awful
  - The portion was tiny
  - The box arrived crushed and the lamp is broken
  - The meat was not cooked through
charged_twice:
  - I was charged twice
  - The same payment is on my card two times
  - There is a duplicate charge on my statement
  - You took the money again for one order
cancel:
  - Please cancel my order
  - I don't want it any more, stop the order
  - I ordered by mistake
  - I tried to cancel but there is no button
cancelled:
  - The restaurant cancelled my order
  - My order was cancelled without any notice
  - You called off my delivery after I had waited
return:
  - I want to return this item
  - Can I send it back?
  - It doesn't fit, please take it back
refund_status:
  - Where is my refund?
  - I was promised a refund and it has not arrived
  - When will the money be back in my account?
  - The refund is not on my bank statement
billing:
  - I was overcharged
  - My coupon was not applied and I paid full price
  - Money left my account but no order was placed
  - You charged me for a membership that I never signed up for
  - Why was I charged a cancellation fee?
safety:
  - I got sick after eating it
  - There was a hair in my food
  - I found an insect in the salad
  - I am allergic to nuts and it had peanuts in it
  - The driver threatened me
  - The seal was broken and someone had opened it
human:
  - I want to talk to a person
  - Get me a real human
  - Please call me
  - There is no way to reach anyone in support
  - Nobody answers your phone line
none:
  - I want my money back
  - Give me a refund
  - They refused to refund me
  - This is the worst service ever
  - Your customer support is useless and rude
  - I will never order from you again
  - The app keeps crashing
  - The fees are far too high
  - Everything was lovely, thank you
  - The food was delicious and on time
  - What is the weather tomorrow?
  - I sent you the details in a message
  - I can't log in to my account
  - How do I change my address?
  - This is my order number
  - Please look into this
