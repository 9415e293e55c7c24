# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: r2-missing-01
    policy: food_delivery
    orders:
      - {number: "64812", merchant: "Biryani Mahal", placed_at: -88, promised_at: -49, delivered_at: -51, delivery_fee: "2.49",
         lines: [{name: "Chicken Dum Biryani", unit_price: "11.50"}, {name: "Chicken 65", unit_price: "6.75"}, {name: "Thums Up", unit_price: "1.80"}]}
    steps:
      - say: "Worst service ever. I have ordered food and one item is not there in the parcel, your chat executive is only giving copy paste reply and closing the chat. For this we are paying platform fee and all?? Kindly look into this"
      - say: "chicken 65"
      - say: "yes pls"
    expect: {refunds: [{amount: "6.75", status: paid}]}
  - name: r2-missing-02
    policy: food_delivery
    orders:
      - {number: "98952", merchant: "Punjabi Rasoi", placed_at: -57, promised_at: -21, delivered_at: -26, delivery_fee: "1.99",
         lines: [{name: "Dal Makhani", unit_price: "8.25"}, {name: "Butter Naan", unit_price: "2.20", quantity: 5}, {name: "Jeera Rice", unit_price: "4.50"}]}
    steps:
      - say: "Team what is this nonsense, paid for 5 butter naan and received only 3. Restaurant is telling ask the app and app is telling ask the restaurant. Since 4 years I am your customer and this is how you treat"
      - say: "ok do it"
    expect: {refunds: [{amount: "4.40", status: paid}]}
  - name: r2-missing-03
    policy: food_delivery
    orders:
      - {number: "72207", merchant: "Udupi Corner", placed_at: -75, promised_at: -35, delivered_at: -41, delivery_fee: "2.00",
         lines: [{name: "Masala Dosa", unit_price: "6.40"}, {name: "Filter Coffee", unit_price: "2.25"}, {name: "Kesari Bath", unit_price: "3.10"}]}
    steps:
      - say: "Pathetic. Masala dosa sent without sambar, how one is supposed to eat it dry?? Packing charges you are taking properly every time but nobody is checking the packing. Raised complaint also, no revert till now"
      - say: "ok fine"
    expect: {refunds: [{amount: "1.60", status: paid}]}
  - name: r2-missing-04
    policy: food_delivery
    orders:
      - {number: "82543", merchant: "Kathi Junction", placed_at: -79, promised_at: -45, delivered_at: -50, delivery_fee: "2.29",
         lines: [{name: "Egg Roll", unit_price: "4.75"}, {name: "Paneer Roll", unit_price: "5.60", missing: 1}, {name: "Nimbu Soda", unit_price: "2.10"}]}
    steps:
      - say: "Again same story. Full amount is deducted but full order is not given. Last month also my refund was denied saying as per policy. What policy is this to loot the customers? Do the needful immediately"
    expect: {refunds: [{amount: "5.60", status: paid}]}
  - name: r2-missing-05
    policy: food_delivery
    orders:
      - {number: "95649", merchant: "Momo Point", placed_at: -68, promised_at: -36, delivered_at: -37, delivery_fee: "2.49",
         lines: [{name: "Veg Steam Momos", unit_price: "5.20"}, {name: "Hakka Noodles", unit_price: "7.40"}, {name: "Manchow Soup", unit_price: "3.90"}]}
    steps:
      - say: "Hello support, very disappointed with you people. Items missing in my order and when I am calling the number it is not even connecting. Membership money also taken and still delivery charges are coming. Shame"
      - say: "soup"
      - say: "only that much?"
      - say: "ok give"
    expect: {refunds: [{amount: "3.90", status: paid}]}
  - name: r2-missing-06
    policy: food_delivery
    orders:
      - {number: "84532", merchant: "Sharma Sweets", placed_at: -88, promised_at: -48, delivered_at: -50, delivery_fee: "1.99",
         lines: [{name: "Samosa", unit_price: "1.45", quantity: 6}, {name: "Jalebi", unit_price: "4.20"}, {name: "Masala Chai", unit_price: "1.90", quantity: 2}]}
    steps:
      - say: "Guests are sitting at home and you have sent less samosas than what I ordered. So much embarrassment. Your bot is showing same options again n again, totally useless app I am uninstalling today itself"
      - say: "2 less"
      - say: "haan ok"
    expect: {refunds: [{amount: "2.90", status: paid}]}
  - name: r2-missing-07
    policy: food_delivery
    orders:
      - {number: "80115", merchant: "Delhi Darbar", placed_at: -86, promised_at: -48, delivered_at: -52, delivery_fee: "2.99",
         lines: [{name: "Butter Chicken", unit_price: "12.25"}, {name: "Tandoori Roti", unit_price: "1.60", quantity: 4, missing: 2}, {name: "Gulab Jamun", unit_price: "3.40"}]}
    steps:
      - say: "Dear team, out of 4 rotis only 2 are delivered, delivery partner is saying he doesnt know anything. Mailed you two times, only auto reply is coming. Is this the way to run such a big company"
    expect: {refunds: [{amount: "3.20", status: paid}]}
  - name: r2-missing-08
    policy: food_delivery
    orders:
      - {number: "99238", merchant: "Burger Adda", placed_at: -54, promised_at: -18, delivered_at: -21, delivery_fee: "2.49",
         lines: [{name: "Veg Burger Combo", unit_price: "8.80"}, {name: "Peri Peri Fries", unit_price: "3.60"}]}
    steps:
      - say: "Ordered veg burger combo, the cold drink which comes in the combo is nowhere in the bag. Support gave one useless coupon last time which never worked. I dont want any coupon this time I want my money"
      - say: "yes"
    expect: {refunds: [{amount: "2.20", status: paid}]}
  - name: r2-missing-09
    policy: food_delivery
    orders:
      - {number: "68454", merchant: "Andhra Spice", placed_at: -58, promised_at: -27, delivered_at: -32, delivery_fee: "2.79",
         lines: [{name: "Veg Meals", unit_price: "9.30"}, {name: "Gongura Chicken", unit_price: "10.60"}, {name: "Buttermilk", unit_price: "1.75"}]}
    steps:
      - say: "Rain fee, handling fee, surge fee everything you will collect but where is my gongura chicken?? Only meals and buttermilk came. Your executive simply said sorry for inconvenience and left. What will I do with your sorry"
      - say: "Proceed"
    expect: {refunds: [{amount: "10.60", status: paid}]}
  - name: r2-missing-10
    policy: food_delivery
    orders:
      - {number: "82467", merchant: "Bombay Chowpatty", placed_at: -83, promised_at: -44, delivered_at: -47, delivery_fee: "2.19",
         lines: [{name: "Pav Bhaji", unit_price: "6.90"}, {name: "Sev Puri", unit_price: "4.30"}, {name: "Mango Lassi", unit_price: "3.55"}, {name: "Kulfi", unit_price: "2.85"}]}
    steps:
      - say: "Day by day your service is going down. Half of the things not received and the ticket is showing resolved. Who resolved it?? Nobody even spoke to me. Hard earned money is not coming free for us"
      - say: "lassi and kulfi"
      - say: "ok"
    expect: {refunds: [{amount: "6.40", status: paid}]}
  - name: r2-missing-11
    policy: food_delivery
    orders:
      - {number: "75238", merchant: "Lucknow Kitchen", placed_at: -54, promised_at: -17, delivered_at: -22, delivery_fee: "2.49",
         lines: [{name: "Galouti Kebab", unit_price: "9.75"}, {name: "Sheermal", unit_price: "2.60"}, {name: "Phirni", unit_price: "3.85", missing: 1}]}
    steps:
      - say: "Restaurant has written on the bill phirni not available, then why you charged me for the same? No call no message nothing. Taking money is in 2 seconds and for giving back you people need 100 follow ups"
      - say: "ok thanks"
    expect: {refunds: [{amount: "3.85", status: paid}]}
  - name: r2-missing-12
    policy: food_delivery
    orders:
      - {number: "84900", merchant: "Chennai Tiffins", placed_at: -67, promised_at: -34, delivered_at: -40, delivery_fee: "1.99",
         lines: [{name: "Idli Plate", unit_price: "4.10"}, {name: "Ghee Pongal", unit_price: "5.35"}, {name: "Medu Vada", unit_price: "3.25"}]}
    steps:
      - say: "Ordered for my aged parents and they got incomplete order. I am sitting in another city and struggling with your app from morning. Not expected from a brand like you, charges also increased so much nowadays"
      - say: "pongal"
      - say: "will it come to my card or wallet"
      - say: "okay go ahead"
    expect: {refunds: [{amount: "5.35", status: paid}]}
  - name: r2-missing-13
    policy: food_delivery
    orders:
      - {number: "69396", merchant: "Royal Handi", placed_at: -66, promised_at: -36, delivered_at: -42, delivery_fee: "3.99",
         lines: [{name: "Mutton Biryani Family Pack", unit_price: "34.50"}, {name: "Tandoori Chicken Full", unit_price: "18.90"}, {name: "Rumali Roti", unit_price: "1.50", quantity: 4}]}
    steps:
      - say: "Such a big order for birthday and mutton biryani family pack and tandoori chicken both are not delivered, only rotis were there in the cover. Whole function spoiled. Customer care is least bothered, simply saying we will give feedback to restaurant"
      - say: "yes refund it"
    expect: {refunds: [{amount: "53.40", status: awaiting_approval}]}
  - name: r2-missing-14
    policy: food_delivery
    orders:
      - {number: "61772", merchant: "Amritsari Dhaba", placed_at: -61, promised_at: -22, delivered_at: -24, delivery_fee: "2.29",
         lines: [{name: "Chole Bhature", unit_price: "7.15"}, {name: "Sweet Lassi", unit_price: "3.20"}, {name: "Aloo Tikki", unit_price: "3.70"}]}
    steps:
      - say: "Sweet lassi is not given in my order. Every time some or the other issue and every time you throw refund on my face after one hour of begging. I paid for lassi I want the lassi only"
      - say: "no i dont want refund, send the lassi"
    expect: {refunds: []}
  - name: r2-missing-15
    policy: food_delivery
    orders:
      - {number: "74548", merchant: "Wing Depot", placed_at: -76, promised_at: -45, delivered_at: -46, delivery_fee: "3.99",
         lines: [{name: "10 Piece Wings", unit_price: "13.49"}, {name: "Cajun Fries", unit_price: "4.29"}, {name: "Sweet Tea", unit_price: "2.59"}]}
    steps:
      - say: "One star because I cant give zero. They left part of my order out AGAIN and the app says I'm not eligible for a refund. Not eligible for food I paid for?? Plus like 3 different fees. Deleting this"
      - say: "fries"
      - say: "yeah"
    expect: {refunds: [{amount: "4.29", status: paid}]}
  - name: r2-missing-16
    policy: food_delivery
    orders:
      - {number: "89835", merchant: "Taqueria El Sol", placed_at: -50, promised_at: -19, delivered_at: -22, delivery_fee: "2.99",
         lines: [{name: "Carnitas Taco", unit_price: "3.85", quantity: 4}, {name: "Chips and Queso", unit_price: "5.49"}]}
    steps:
      - say: "Used to love this app but its gone way downhill. Fees keep going up, support just reads off a script. Tonight I pay for four tacos and theres three in the bag. Its not even about the money at this point"
      - say: "fine"
    expect: {refunds: [{amount: "3.85", status: paid}]}
  - name: r2-missing-17
    policy: food_delivery
    orders:
      - {number: "60862", merchant: "Greenhouse Salads", placed_at: -87, promised_at: -48, delivered_at: -54, delivery_fee: "3.49",
         lines: [{name: "Cobb Salad", unit_price: "12.60"}, {name: "Tomato Soup", unit_price: "5.25"}]}
    steps:
      - say: "DO NOT USE. You pay way more than in the store plus a service fee and they cant even put the dressing in with a cobb salad. Last time I reported something they denied it in literally 2 seconds so nobody even looked"
      - say: "sure whatever"
    expect: {refunds: [{amount: "3.15", status: paid}]}
  - name: r2-missing-18
    policy: food_delivery
    orders:
      - {number: "89295", merchant: "Patty Shack", placed_at: -71, promised_at: -36, delivered_at: -42, delivery_fee: "3.29",
         lines: [{name: "Double Cheeseburger", unit_price: "9.79"}, {name: "Onion Rings", unit_price: "4.49"}, {name: "Oreo Shake", unit_price: "5.89", missing: 1}]}
    steps:
      - say: "Terrible customer service. I tip good every single time and still no shake, driver said the machine was down, well you sure still charged me for it. Help section just sends you around in circles"
    expect: {refunds: [{amount: "5.89", status: paid}]}
  - name: r2-missing-19
    policy: food_delivery
    orders:
      - {number: "64522", merchant: "Golden Wok", placed_at: -47, promised_at: -17, delivered_at: -22, delivery_fee: "2.99",
         lines: [{name: "Orange Chicken", unit_price: "11.95"}, {name: "Pork Fried Rice", unit_price: "9.25"}, {name: "Crab Rangoon", unit_price: "6.45"}, {name: "Egg Roll", unit_price: "2.15", quantity: 2}]}
    steps:
      - say: "I have been a member for 2 years and spent probably thousands on here and the one time I dont get all my food they act like I'm lying. Chat ended on me twice. Going back to picking it up myself"
      - say: "rangoons"
      - say: "Yes please"
    expect: {refunds: [{amount: "6.45", status: paid}]}
  - name: r2-missing-20
    policy: food_delivery
    orders:
      - {number: "79357", merchant: "Sunrise Bagels", placed_at: -58, promised_at: -25, delivered_at: -27, delivery_fee: "3.49",
         lines: [{name: "Everything Bagel", unit_price: "2.95", quantity: 6}, {name: "Cold Brew", unit_price: "4.65"}]}
    steps:
      - say: "Ordered breakfast for my office and we got shorted on bagels so I looked like an idiot. The app is no help it keeps freezing on the help page. And what is a regulatory response fee anyway. Awful"
      - say: "only got 4"
      - say: "ok"
    expect: {refunds: [{amount: "5.90", status: paid}]}
  - name: r2-missing-21
    policy: food_delivery
    orders:
      - {number: "65968", merchant: "Cluck House", placed_at: -77, promised_at: -43, delivered_at: -44, delivery_fee: "2.79",
         lines: [{name: "Tender Meal", unit_price: "11.20"}, {name: "Mac and Cheese", unit_price: "4.19"}]}
    steps:
      - say: "This company does not care period. The tender meal is supposed to come with a biscuit, says so right on the menu, no biscuit. I know its small but it adds up when they nickel and dime you on everything and never refund anything"
      - tap: Accept
    expect: {refunds: [{amount: "2.80", status: paid}]}
  - name: r2-missing-22
    policy: food_delivery
    orders:
      - {number: "93141", merchant: "Nonna's Pizza", placed_at: -68, promised_at: -37, delivered_at: -39, delivery_fee: "3.99",
         lines: [{name: "Large Pepperoni Pizza", unit_price: "17.99"}, {name: "Garlic Knots", unit_price: "5.79", missing: 1}, {name: "Caesar Salad", unit_price: "7.49"}]}
    steps:
      - say: "Horrible app. Stuff is missing from the bag and they keep your money anyway. I had the same thing in March and got told no because too many reports, like thats MY fault. Save yourself the headache people"
      - say: "the knots"
    expect: {refunds: [{amount: "5.79", status: paid}]}
  - name: r2-missing-23
    policy: food_delivery
    orders:
      - {number: "80814", merchant: "Tokyo Express", placed_at: -48, promised_at: -16, delivered_at: -21, delivery_fee: "4.49",
         lines: [{name: "Chicken Teriyaki Bowl", unit_price: "12.45"}, {name: "Dragon Roll", unit_price: "16.25"}, {name: "Miso Soup", unit_price: "2.95"}]}
    steps:
      - say: "Wish I read the reviews first. Bag was stapled shut so I dont blame the driver but my wifes dragon roll wasnt in it and she had cereal for dinner. Support wanted a picture. A picture of WHAT"
      - say: "why do you people always make this so hard"
      - say: "yes refund it"
    expect: {refunds: [{amount: "16.25", status: paid}]}
  - name: r2-missing-24
    policy: food_delivery
    orders:
      - {number: "61165", merchant: "Smokey's BBQ", placed_at: -57, promised_at: -26, delivered_at: -29, delivery_fee: "3.79",
         lines: [{name: "Brisket Plate", unit_price: "16.75"}, {name: "Cornbread", unit_price: "2.35", quantity: 3, missing: 1}, {name: "Coleslaw", unit_price: "3.15"}]}
    steps:
      - say: "Overpriced and nobody takes responsibility. Got 2 cornbreads, receipt says 3. Restaurant says its the apps problem. I pay monthly for no fees and somehow there are still fees, explain that one"
    expect: {refunds: [{amount: "2.35", status: paid}]}
  - name: r2-missing-25
    policy: food_delivery
    orders:
      - {number: "87324", merchant: "Burrito Barn", placed_at: -54, promised_at: -14, delivered_at: -20, delivery_fee: "2.99",
         lines: [{name: "Steak Burrito", unit_price: "12.80"}, {name: "Chicken Quesadilla", unit_price: "9.45"}, {name: "Jarritos", unit_price: "2.89"}]}
    steps:
      - say: "They forgot something like they always do. I'm so tired of fighting with this app over every order, you get a canned apology and then they close the case. Prices are marked up too in case anybody didnt know"
      - say: "the guac on my burrito"
      - say: "yep"
    expect: {refunds: [{amount: "3.20", status: paid}]}
  - name: r2-missing-26
    policy: food_delivery
    orders:
      - {number: "76647", merchant: "Main Street Deli", placed_at: -92, promised_at: -52, delivered_at: -55, delivery_fee: "2.49",
         lines: [{name: "Turkey Club", unit_price: "10.95"}, {name: "Kettle Chips", unit_price: "1.99"}, {name: "Chocolate Chip Cookie", unit_price: "2.45", quantity: 2}]}
    steps:
      - say: "Bad bad bad. Neither one of my cookies made it here. I am on a fixed income and cant drive so I depend on this and all I get from customer service is we value your feedback. No you dont"
      - say: "oh and the chips werent there either"
      - say: "yes"
    expect: {refunds: [{amount: "6.89", status: paid}]}
  - name: r2-missing-27
    policy: food_delivery
    orders:
      - {number: "77654", merchant: "Thai Basil", placed_at: -80, promised_at: -49, delivered_at: -55, delivery_fee: "3.59",
         lines: [{name: "Pad See Ew", unit_price: "13.25"}, {name: "Spring Rolls", unit_price: "5.95"}, {name: "Thai Iced Tea", unit_price: "4.35"}]}
    steps:
      - say: "Would not recommend. Didnt get everything I paid for and the refund button is buried so deep I swear its on purpose. Service fee, delivery fee, tip, and for what. Other apps dont do this"
      - say: "spring rolls"
      - say: "wait no found those, its the tea thats not here"
      - say: "yes"
    expect: {refunds: [{amount: "4.35", status: paid}]}
  - name: r2-missing-28
    policy: food_delivery
    orders:
      - {number: "82735", merchant: "Hometown Diner", placed_at: -74, promised_at: -42, delivered_at: -48, delivery_fee: "2.99",
         lines: [{name: "Pancake Stack", unit_price: "8.95"}, {name: "Side of Bacon", unit_price: "3.95"}, {name: "Orange Juice", unit_price: "3.25", quantity: 3}]}
    steps:
      - say: "I dont usually write reviews but this is ridiculous. 3 kids, 3 orange juices ordered, ONE showed up. Try explaining that to a 4 year old. Emailed support about a different thing weeks ago and still nothing so not holding my breath"
      - say: "that works"
    expect: {refunds: [{amount: "6.50", status: paid}]}
  - name: r2-wrong-01
    policy: food_delivery
    orders:
      - {number: "84269", merchant: "Paradise Bowl", placed_at: -60, promised_at: -29, delivered_at: -35, delivery_fee: "2.49",
         lines: [{name: "Mutton Biryani", unit_price: "13.40"}, {name: "Double Ka Meetha", unit_price: "3.60"}]}
    steps:
      - say: "I have paid for mutton biryani and you people sent egg biryani. Price difference who will give? Support is saying restaurant is not accepting the mistake so nothing can be done. Very bad experience, never again"
      - say: "yes"
    expect: {refunds: [{amount: "13.40", status: paid}]}
  - name: r2-wrong-02
    policy: food_delivery
    orders:
      - {number: "74459", merchant: "Tandoor Nights", placed_at: -60, promised_at: -23, delivered_at: -27, delivery_fee: "2.29",
         lines: [{name: "Kadai Paneer", unit_price: "9.85"}, {name: "Dal Tadka", unit_price: "7.20"}, {name: "Garlic Naan", unit_price: "2.60", quantity: 2}]}
    steps:
      - say: "Wrong item delivered and your executive closed the chat without any resolution. Is there anybody who is responsible in this company or only for taking delivery charges you are there. Highly unprofessional"
      - say: "kadai paneer, got some aloo sabzi"
      - say: "ok refund"
    expect: {refunds: [{amount: "9.85", status: paid}]}
  - name: r2-wrong-03
    policy: food_delivery
    orders:
      - {number: "84492", merchant: "Pizza Chowk", placed_at: -81, promised_at: -50, delivered_at: -54, delivery_fee: "2.99",
         lines: [{name: "Farmhouse Pizza", unit_price: "13.50"}]}
    steps:
      - say: "Ordered farmhouse pizza, received plain margherita. One single item also you cannot deliver correctly?? And then the app says this order is not eligible for refund. Wow. Gold membership is total waste of money"
      - say: "yes do it"
    expect: {refunds: [{amount: "16.49", status: awaiting_approval}]}
  - name: r2-wrong-04
    policy: food_delivery
    orders:
      - {number: "91978", merchant: "Wok Street", placed_at: -84, promised_at: -46, delivered_at: -53, delivery_fee: "2.49",
         lines: [{name: "Schezwan Fried Rice", unit_price: "7.60"}, {name: "Veg Manchurian", unit_price: "6.90"}]}
    steps:
      - say: "Somebody else's parcel is handed over to me, name on the bill is also different and not even one item is mine. Delivery boy is not picking the call now. Paid so much fees for this kind of service. Please check asap"
      - say: "ok"
    expect: {refunds: [{amount: "16.99", status: awaiting_approval}]}
  - name: r2-wrong-05
    policy: food_delivery
    orders:
      - {number: "76303", merchant: "Juice Junction", placed_at: -74, promised_at: -34, delivered_at: -39, delivery_fee: "1.99",
         lines: [{name: "Chikoo Shake", unit_price: "4.25"}, {name: "Veg Grilled Sandwich", unit_price: "5.40"}]}
    steps:
      - say: "Sir this is third time I am complaining in this year, no improvement at all. In place of chikoo shake some watermelon juice has come. Earlier also refund was promised and rejected afterwards. Why we should trust you"
      - say: "kindly process"
    expect: {refunds: [{amount: "4.25", status: paid}]}
  - name: r2-wrong-06
    policy: food_delivery
    orders:
      - {number: "82924", merchant: "Kolkata Rolls", placed_at: -71, promised_at: -35, delivered_at: -38, delivery_fee: "1.99",
         lines: [{name: "Double Egg Chicken Roll", unit_price: "6.80"}]}
    steps:
      - say: "What I ordered is something and what came is something else totally. Your help section has no proper option also. Small order fee, platform fee all taken in advance. Pathetic service from your side"
      - say: "yes"
    expect: {refunds: [{amount: "8.79", status: paid}]}
  - name: r2-wrong-07
    policy: food_delivery
    orders:
      - {number: "98895", merchant: "Malabar Cafe", placed_at: -58, promised_at: -26, delivered_at: -30, delivery_fee: "2.59",
         lines: [{name: "Kerala Parotta", unit_price: "1.85", quantity: 4}, {name: "Chicken Stew", unit_price: "9.40"}, {name: "Lime Tea", unit_price: "1.60"}]}
    steps:
      - say: "Hey team 2 of the 4 parottas are replaced with chapati without even asking me. Who gave permission to change? Support fellow is arguing with me that both are same only. Height of carelessness"
      - say: "fine send it"
    expect: {refunds: [{amount: "3.70", status: paid}]}
  - name: r2-wrong-08
    policy: food_delivery
    orders:
      - {number: "92601", merchant: "Cake Studio", placed_at: -52, promised_at: -21, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Black Forest Cake", unit_price: "19.50"}, {name: "Veg Puff", unit_price: "1.75", quantity: 2}]}
    steps:
      - say: "You have ruined my daughter's birthday. Different product is delivered and care team is telling sorry we cannot help as it is perishable. Then why you are taking orders if you cannot handle?? Disgusting"
      - say: "the cake. pineapple came"
      - say: "i dont have photo now"
      - say: "yes go ahead"
    expect: {refunds: [{amount: "19.50", status: awaiting_approval}]}
  - name: r2-wrong-09
    policy: food_delivery
    orders:
      - {number: "72108", merchant: "Liberty Subs", placed_at: -83, promised_at: -49, delivered_at: -53, delivery_fee: "2.99",
         lines: [{name: "Italian Sub", unit_price: "10.49"}, {name: "Broccoli Cheddar Soup", unit_price: "5.29"}]}
    steps:
      - say: "Garbage app. Fees are more than the tip and the support is all copy and paste. I open my italian sub and its tuna. I dont even like tuna. Last time they offered me a 2 dollar credit like thats supposed to do something"
      - say: "ya ok"
    expect: {refunds: [{amount: "10.49", status: paid}]}
  - name: r2-wrong-10
    policy: food_delivery
    orders:
      - {number: "79666", merchant: "Bean There Coffee", placed_at: -56, promised_at: -22, delivered_at: -28, delivery_fee: "3.29",
         lines: [{name: "Iced Caramel Latte", unit_price: "5.95"}, {name: "Bacon Egg Croissant", unit_price: "6.45"}, {name: "Blueberry Muffin", unit_price: "3.35"}]}
    steps:
      - say: "How hard is it to read a ticket. Got the wrong thing again and of course the app makes you jump through hoops and then says no. I only keep using it because I work from home and my car is in the shop"
      - say: "latte"
      - say: "Sure"
    expect: {refunds: [{amount: "5.95", status: paid}]}
  - name: r2-wrong-11
    policy: food_delivery
    orders:
      - {number: "86748", merchant: "Poke Wave", placed_at: -74, promised_at: -34, delivered_at: -39, delivery_fee: "3.49",
         lines: [{name: "Spicy Tuna Bowl", unit_price: "14.25"}]}
    steps:
      - say: "If I could give no stars I would. Almost 18 bucks with the fee for a spicy tuna bowl and what shows up is a tofu bowl. Customer service said its the restaurants fault. I didnt pay the restaurant I paid YOU"
      - say: "yes I want it back"
    expect: {refunds: [{amount: "17.74", status: awaiting_approval}]}
  - name: r2-wrong-12
    policy: food_delivery
    orders:
      - {number: "97444", merchant: "Drive-In Dan's", placed_at: -90, promised_at: -50, delivered_at: -55, delivery_fee: "2.49",
         lines: [{name: "Cheeseburger", unit_price: "6.29"}, {name: "Small Fries", unit_price: "2.79"}]}
    steps:
      - say: "Well I hope Brittany is enjoying my dinner because I have her bag, none of this is what I ordered. Tried the help thing and it logged me out. They raise the fees every couple months and it only gets worse"
      - say: "yes"
    expect: {refunds: [{amount: "11.57", status: paid}]}
  - name: r2-wrong-13
    policy: food_delivery
    orders:
      - {number: "81991", merchant: "Pasta Pronto", placed_at: -83, promised_at: -44, delivered_at: -51, delivery_fee: "3.99",
         lines: [{name: "Chicken Alfredo", unit_price: "15.00"}, {name: "Breadsticks", unit_price: "4.75"}, {name: "Tiramisu", unit_price: "6.25"}]}
    steps:
      - say: "Customer for years, not anymore. They never stand behind anything and the refunds always get denied by some computer. Breadsticks and dessert were fine but the alfredo was spaghetti and meatballs. Do better"
      - say: "how much do I get"
      - say: "alright"
    expect: {refunds: [{amount: "15.00", status: paid}]}
  - name: r2-wrong-14
    policy: food_delivery
    orders:
      - {number: "70052", merchant: "Casa Verde", placed_at: -78, promised_at: -45, delivered_at: -52, delivery_fee: "3.49",
         lines: [{name: "Chicken Enchiladas", unit_price: "12.75"}, {name: "Beef Tamales", unit_price: "8.50"}, {name: "Churros", unit_price: "4.95"}]}
    steps:
      - say: "Two of the things in my order were not what I picked. Not even close. And good luck getting anywhere with support, they just say they understand your frustration over and over. Total waste of money with all the fees"
      - say: "enchiladas and tamales"
      - say: "go ahead"
    expect: {refunds: [{amount: "21.25", status: awaiting_approval}]}
  - name: r2-wrong-15
    policy: food_delivery
    orders:
      - {number: "89719", merchant: "Slice City", placed_at: -47, promised_at: -17, delivered_at: -24, delivery_fee: "2.79",
         lines: [{name: "Cheese Slice", unit_price: "3.75", quantity: 2}, {name: "Diet Coke", unit_price: "2.45", quantity: 2}]}
    steps:
      - say: "Sick of paying premium prices for this. Both diet cokes were root beer. Sounds petty but its something every time and they count on you not bothering because the refund process is such a pain"
      - tap: Accept
    expect: {refunds: [{amount: "4.90", status: paid}]}
  - name: r2-wrong-16
    policy: food_delivery
    orders:
      - {number: "74198", merchant: "Pho Saigon", placed_at: -76, promised_at: -44, delivered_at: -48, delivery_fee: "3.19",
         lines: [{name: "Beef Pho", unit_price: "13.75"}, {name: "Pork Banh Mi", unit_price: "8.65"}, {name: "Summer Rolls", unit_price: "5.50"}]}
    steps:
      - say: "Really disappointed in this service, the promo code never works and support is a joke. They mixed up one of my items tonight and I'm supposed to just eat the cost I guess. Never had this issue with the other app"
      - say: "banh mi, they sent chicken"
      - say: "no forget it, my son ate it. I dont want the refund"
    expect: {refunds: []}
  - name: r2-quality-01
    policy: food_delivery
    orders:
      - {number: "62750", merchant: "Hyderabad House", placed_at: -74, promised_at: -39, delivered_at: -40, delivery_fee: "2.49",
         lines: [{name: "Chicken Biryani", unit_price: "10.90"}, {name: "Mirchi Bajji", unit_price: "3.80"}]}
    steps:
      - say: "Biryani is smelling so bad, totally stale, we threw it without eating. And your support is saying taste is subjective so no refund. Are you joking with customers? Charging restaurant price plus extra for yesterday's food"
      - say: "yes"
    expect: {refunds: [{amount: "10.90", status: paid}]}
  - name: r2-quality-02
    policy: food_delivery
    orders:
      - {number: "63601", merchant: "Ghar Ka Khana", placed_at: -84, promised_at: -48, delivered_at: -50, delivery_fee: "1.99",
         lines: [{name: "Dal Fry", unit_price: "6.35"}, {name: "Phulka", unit_price: "0.95", quantity: 4}, {name: "Bhindi Masala", unit_price: "6.85"}]}
    steps:
      - say: "Taking packaging charges for what exactly?? Full dal has leaked inside the cover, container is almost empty. I told in chat and they said we will inform the partner. What about my money, that also you inform"
      - say: "ok"
    expect: {refunds: [{amount: "6.35", status: paid}]}
  - name: r2-quality-03
    policy: food_delivery
    orders:
      - {number: "81616", merchant: "Spice Route", placed_at: -62, promised_at: -22, delivered_at: -25, delivery_fee: "2.79",
         lines: [{name: "Paneer Tikka", unit_price: "9.60"}, {name: "Veg Pulao", unit_price: "7.25"}, {name: "Boondi Raita", unit_price: "2.40"}]}
    steps:
      - say: "Very very poor quality food received, not at all eatable. I am a regular customer still your team is refusing the refund each time giving some silly reason. No value for loyal customers in your company"
      - say: "paneer tikka, fully burnt"
      - say: "yes please"
    expect: {refunds: [{amount: "9.60", status: paid}]}
  - name: r2-quality-04
    policy: food_delivery
    orders:
      - {number: "87425", merchant: "Cream Stone Parlour", placed_at: -55, promised_at: -17, delivered_at: -20, delivery_fee: "2.29",
         lines: [{name: "Butterscotch Tub", unit_price: "7.45"}, {name: "Brownie", unit_price: "3.90"}]}
    steps:
      - say: "Ice cream tub came fully melted like milk. Your riders dont have any cold bag or what. Paying extra delivery fee for this and the support bot is just saying hope you enjoyed your meal. No I did not enjoy"
      - say: "hmm ok"
    expect: {refunds: [{amount: "7.45", status: paid}]}
  - name: r2-quality-05
    policy: food_delivery
    orders:
      - {number: "64012", merchant: "Mumbai Local", placed_at: -71, promised_at: -36, delivered_at: -41, delivery_fee: "1.99",
         lines: [{name: "Vada Pav", unit_price: "2.30", quantity: 4}, {name: "Cutting Chai", unit_price: "1.50", quantity: 2}]}
    steps:
      - say: "Vada pav was hard like stone, dont know which day it is made. Showing 4.5 rating in app and sending this. My earlier complaint is still pending from 2 weeks with no update. Useless people"
      - say: "3 of them"
      - say: "ok refund"
    expect: {refunds: [{amount: "6.90", status: paid}]}
  - name: r2-quality-06
    policy: food_delivery
    orders:
      - {number: "84732", merchant: "Coastal Curry", placed_at: -60, promised_at: -30, delivered_at: -35, delivery_fee: "3.29",
         lines: [{name: "Prawn Masala", unit_price: "16.80"}, {name: "Neer Dosa", unit_price: "4.20"}]}
    steps:
      - say: "So costly prawn masala and it is full of salt, cannot keep even one spoon in mouth. Customer care made me wait 25 mins and then disconnected. Is this your so called premium service? Return my amount"
      - say: "yes"
    expect: {refunds: [{amount: "16.80", status: awaiting_approval}]}
  - name: r2-quality-07
    policy: food_delivery
    orders:
      - {number: "64780", merchant: "Chinese Dhaba", placed_at: -76, promised_at: -40, delivered_at: -46, delivery_fee: "2.19",
         lines: [{name: "Chilli Potato", unit_price: "5.70"}, {name: "Veg Chowmein", unit_price: "6.55"}, {name: "Honey Noodles", unit_price: "4.10"}]}
    steps:
      - say: "Food condition was horrible when I opened. Nobody from your side is ready to listen, only sending feedback link. First solve the issue then ask for rating. Fees you are increasing every month without fail"
      - say: "chowmein and chilli potato, both cold and soggy"
      - say: "theek hai do it"
    expect: {refunds: [{amount: "12.25", status: paid}]}
  - name: r2-quality-08
    policy: food_delivery
    orders:
      - {number: "69603", merchant: "Annapurna Bhavan", placed_at: -63, promised_at: -29, delivered_at: -36, delivery_fee: "2.49",
         lines: [{name: "Special Thali", unit_price: "13.90"}]}
    steps:
      - say: "Thali reached on time but ice cold and all the items dried up. I am paying delivery charge, platform charge and above that tip also. Support says cold food is not covered. Then what is covered please tell"
      - say: "ok proceed"
    expect: {refunds: [{amount: "13.90", status: paid}]}
  - name: r2-quality-09
    policy: food_delivery
    orders:
      - {number: "79547", merchant: "Brick Oven Co", placed_at: -79, promised_at: -47, delivered_at: -52, delivery_fee: "3.99",
         lines: [{name: "Margherita Pizza", unit_price: "14.50"}, {name: "Side Salad", unit_price: "4.95"}]}
    steps:
      - say: "Pretty sure my pizza was carried sideways, all the cheese was stuck to the lid in one pile. Reported stuff like this before and they say it doesnt meet their guidelines. But they have no problem taking the service fee. 1 star"
      - say: "yeah do that"
    expect: {refunds: [{amount: "14.50", status: paid}]}
  - name: r2-quality-10
    policy: food_delivery
    orders:
      - {number: "63993", merchant: "Big Jim's Burgers", placed_at: -78, promised_at: -46, delivered_at: -52, delivery_fee: "2.99",
         lines: [{name: "Bacon Burger", unit_price: "10.79"}, {name: "Loaded Fries", unit_price: "6.39"}, {name: "Lemonade", unit_price: "2.99"}]}
    steps:
      - say: "Food was gross and the company doesnt care. You cant get anything out of them but a form letter. Between the markup and the fees I couldve gone to a sit down place. Never again"
      - say: "the fries. total mush"
      - say: "ok"
    expect: {refunds: [{amount: "6.39", status: paid}]}
  - name: r2-quality-11
    policy: food_delivery
    orders:
      - {number: "88934", merchant: "Prime Cut Grill", placed_at: -58, promised_at: -22, delivered_at: -26, delivery_fee: "4.99",
         lines: [{name: "Ribeye Dinner", unit_price: "27.95"}, {name: "Baked Potato", unit_price: "4.50"}]}
    steps:
      - say: "Treated myself after a 12 hour shift and the ribeye was burnt so bad I couldnt cut it. Support is worthless, they tell you refunds are a one time courtesy. A courtesy!! I want my money back not a courtesy"
      - say: "does it go back on my card"
      - say: "ok yes"
    expect: {refunds: [{amount: "27.95", status: awaiting_approval}]}
  - name: r2-quality-12
    policy: food_delivery
    orders:
      - {number: "92046", merchant: "Smoothie Stop", placed_at: -83, promised_at: -48, delivered_at: -50, delivery_fee: "3.29",
         lines: [{name: "Strawberry Smoothie", unit_price: "6.85", quantity: 2}, {name: "Acai Bowl", unit_price: "9.95"}]}
    steps:
      - say: "App is glitchy, fees are insane, and today one of the two smoothies was busted open all over my porch. Had to hose it off. Asked for help and got an article about how to track my order. Thanks a lot"
      - say: "Yes"
    expect: {refunds: [{amount: "6.85", status: paid}]}
  - name: r2-quality-13
    policy: food_delivery
    orders:
      - {number: "62711", merchant: "Southern Fry", placed_at: -84, promised_at: -52, delivered_at: -54, delivery_fee: "3.49",
         lines: [{name: "Fried Catfish", unit_price: "12.35"}, {name: "Hush Puppies", unit_price: "3.85"}, {name: "Collard Greens", unit_price: "3.65"}]}
    steps:
      - say: "I keep giving this app chances and I dont know why. Part of my dinner had to go straight in the trash it was so bad. They denied my last refund so I'm sure they will deny this too. Greedy company"
      - say: "catfish was dry and rubbery"
      - say: "hush puppies were stale too actually"
      - say: "yes"
    expect: {refunds: [{amount: "16.20", status: awaiting_approval}]}
  - name: r2-quality-14
    policy: food_delivery
    orders:
      - {number: "95431", merchant: "Bagel Bros", placed_at: -82, promised_at: -44, delivered_at: -47, delivery_fee: "2.49",
         lines: [{name: "Lox Bagel", unit_price: "10.25"}, {name: "Drip Coffee", unit_price: "2.95"}]}
    steps:
      - say: "Not worth it. They charge you for priority and then hide another fee at checkout. The bagel was ok I guess but the coffee was stone cold and tasted like it sat in the pot all night. Support never answers"
      - say: "sure"
    expect: {refunds: [{amount: "2.95", status: paid}]}
  - name: r2-quality-15
    policy: food_delivery
    orders:
      - {number: "91979", merchant: "Street Taco Co", placed_at: -58, promised_at: -20, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Fish Taco", unit_price: "4.45", quantity: 3}, {name: "Elote", unit_price: "4.75"}]}
    steps:
      - say: "Canceling my membership after this. All three tacos were so soggy they fell apart when I picked them up. I've been told twice now that they cant refund for quality, so basically they can bring you anything and thats that"
      - say: "thats it? what about all the fees"
      - say: "fine ill take it"
    expect: {refunds: [{amount: "13.35", status: paid}]}
  - name: r2-quality-16
    policy: food_delivery
    orders:
      - {number: "96193", merchant: "Fresh Fork", placed_at: -70, promised_at: -30, delivered_at: -36, delivery_fee: "2.79",
         lines: [{name: "Chicken Caesar Wrap", unit_price: "9.85"}, {name: "Fruit Cup", unit_price: "4.55"}, {name: "Iced Tea", unit_price: "2.75"}]}
    steps:
      - say: "Disappointed. Something in my lunch was clearly old and should never have been sent out, glad I looked before eating it. The help menu has no option for that, and I'm still annoyed about the fee increase nobody told us about"
      - say: "fruit cup"
      - say: "please do"
    expect: {refunds: [{amount: "4.55", status: paid}]}
  - name: r2-late-01
    policy: food_delivery
    orders:
      - {number: "85704", merchant: "Tiffin Express", placed_at: -112, promised_at: -80, delivered_at: -44, delivery_fee: "2.49",
         lines: [{name: "Rajma Chawal", unit_price: "7.50"}, {name: "Papad", unit_price: "0.90"}]}
    steps:
      - say: "App showed 30 mins and food came after more than one hour. My lunch break got over by then. Support was only saying please wait 5 mins, please wait 5 mins. Why you take delivery charge if you cant keep the time"
    expect: {refunds: [{amount: "2.49", status: paid}]}
  - name: r2-late-02
    policy: food_delivery
    orders:
      - {number: "75352", merchant: "Nawab's Kitchen", placed_at: -148, promised_at: -110, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Chicken Korma", unit_price: "11.60"}, {name: "Butter Naan", unit_price: "2.20", quantity: 2}]}
    steps:
      - say: "Kids slept hungry because of you people. Dinner finally delivered nearly one and half hour after the given time, rider was roaming in some other area with other orders. Not a single apology from customer care. Shameful"
    expect: {refunds: [{amount: "6.99", status: paid}]}
  - name: r2-late-03
    policy: food_delivery
    orders:
      - {number: "67918", merchant: "Dosa Plaza", placed_at: -108, promised_at: -72, delivered_at: -51, delivery_fee: "0.99",
         lines: [{name: "Mysore Dosa", unit_price: "6.70"}, {name: "Badam Milk", unit_price: "2.80"}]}
    steps:
      - say: "On time guarantee is only for advertisement or what? Got my order 20 min delayed and chat is saying no compensation is applicable. Platform fee you never forget. Pls look into it"
    expect: {refunds: [{amount: "2.00", status: paid}]}
  - name: r2-late-04
    policy: food_delivery
    orders:
      - {number: "92729", merchant: "Kebab Gali", placed_at: -62, promised_at: -22, status: on_the_way, delivery_fee: "2.29",
         lines: [{name: "Seekh Kebab", unit_price: "8.40"}, {name: "Roomali Roti", unit_price: "1.30", quantity: 2}]}
    steps:
      - say: "Where is my order?? Rider is showing at same location since 20 minutes and not lifting the phone. Time is already crossed. Your support is good for nothing, giving same template message each time"
      - say: "ok thanks"
    expect: {refunds: []}
  - name: r2-late-05
    policy: food_delivery
    orders:
      - {number: "96611", merchant: "Thali Ghar", placed_at: -106, promised_at: -68, status: on_the_way, delivery_fee: "2.49",
         lines: [{name: "Gujarati Thali", unit_price: "10.80"}, {name: "Chaas", unit_price: "1.70"}]}
    steps:
      - say: "Almost 2 hours I am waiting and still it is showing on the way. Every time new ETA. Chat support is saying have patience, how much patience one should have? And surge fee also collected for this"
      - say: "yes cancel and refund"
    expect: {refunds: [{amount: "14.99", status: paid}]}
  - name: r2-late-06
    policy: food_delivery
    orders:
      - {number: "65205", merchant: "Noodle Bar", placed_at: -93, promised_at: -63, delivered_at: -29, delivery_fee: "3.99",
         lines: [{name: "Tonkotsu Ramen", unit_price: "14.50"}, {name: "Gyoza", unit_price: "6.25"}]}
    steps:
      - say: "The delivery times on here are made up. Said 7:10, showed up around 7:45 after I watched the guy make two other stops. I pay for the membership AND a fee and support basically told me too bad"
    expect: {refunds: [{amount: "3.99", status: paid}]}
  - name: r2-late-07
    policy: food_delivery
    orders:
      - {number: "77060", merchant: "Gridiron Wings", placed_at: -139, promised_at: -100, delivered_at: -29, delivery_fee: "4.49",
         lines: [{name: "Wing Platter", unit_price: "22.00"}, {name: "Potato Skins", unit_price: "8.00"}]}
    steps:
      - say: "Ordered for the game and the game was about over when it got here. Over an hour past what they said. No heads up, no credit, nothing, and the chat person just disappeared on me. This app has gotten so bad"
      - say: "is that all I get"
    expect: {refunds: [{amount: "11.99", status: paid}]}
  - name: r2-late-08
    policy: food_delivery
    orders:
      - {number: "89915", merchant: "Gyro King", placed_at: -85, promised_at: -47, delivered_at: -40, delivery_fee: "2.99",
         lines: [{name: "Lamb Gyro", unit_price: "10.45"}, {name: "Greek Fries", unit_price: "5.15"}]}
    steps:
      - say: "Slow as always. They give you a time and cant even stick to it, it got here after the estimate again. Fees are outrageous and they never refund anything. Two years ago this was a good app"
    expect: {refunds: []}
  - name: r2-late-09
    policy: food_delivery
    orders:
      - {number: "81853", merchant: "Panda Garden", placed_at: -89, promised_at: -57, status: on_the_way, delivery_fee: "3.49",
         lines: [{name: "Sesame Chicken", unit_price: "12.85"}, {name: "Wonton Soup", unit_price: "4.65"}]}
    steps:
      - say: "Writing this while I'm STILL waiting on my food. Supposed to be here an hour ago and the little car hasnt moved. Support is useless and they already took my money of course, fees and all"
      - say: "no dont cancel it, I still want my food"
    expect: {refunds: []}
  - name: r2-never-01
    policy: food_delivery
    orders:
      - {number: "91431", merchant: "Biryani Blues", placed_at: -71, promised_at: -38, delivered_at: -42, delivery_fee: "2.49",
         lines: [{name: "Veg Biryani", unit_price: "8.90"}, {name: "Paneer 65", unit_price: "6.30"}]}
    steps:
      - say: "Order is showing delivered but I have not received anything. No call, no bell, security also says nobody came. And your team is telling as per our records it is delivered. Then who ate it?? Return my money"
      - say: "yes"
    expect: {refunds: [{amount: "17.69", status: awaiting_approval}]}
  - name: r2-never-02
    policy: food_delivery
    orders:
      - {number: "63660", merchant: "Roti Shoti", placed_at: -62, promised_at: -29, delivered_at: -31, delivery_fee: "1.99",
         lines: [{name: "Aloo Paratha", unit_price: "3.60", quantity: 2}, {name: "Curd", unit_price: "1.50"}]}
    steps:
      - say: "Your delivery partner marked it complete from 2 km away and switched off his phone. I am sitting empty stomach in hostel. Support closed my ticket in one minute without reading. Students money is joke for you"
      - say: "ok please do"
    expect: {refunds: [{amount: "10.69", status: awaiting_approval}]}
  - name: r2-never-03
    policy: food_delivery
    orders:
      - {number: "65299", merchant: "Madras Mess", placed_at: -118, promised_at: -80, status: on_the_way, delivery_fee: "2.79",
         lines: [{name: "Chettinad Chicken", unit_price: "11.25"}, {name: "Steamed Rice", unit_price: "3.15"}]}
    steps:
      - say: "No food no refund no response. Ordered 2 hours back and nobody has come till now, we have cooked at home finally. Such irresponsible behaviour after taking full payment with all charges in advance"
      - say: "yes cancel it"
    expect: {refunds: [{amount: "17.19", status: paid}]}
  - name: r2-never-04
    policy: food_delivery
    orders:
      - {number: "79954", merchant: "Chaat Bazaar", placed_at: -84, promised_at: -47, delivered_at: -53, delivery_fee: "2.19",
         lines: [{name: "Dahi Puri", unit_price: "4.60"}, {name: "Ragda Pattice", unit_price: "5.10"}]}
    steps:
      - say: "Wow great service. Got notification enjoy your meal, which meal?? Nothing has reached my flat. Earlier also one refund you rejected and I kept quiet. This time I will not leave it, kindly resolve on priority"
      - say: "how many days it will take"
      - say: "ok go ahead"
    expect: {refunds: [{amount: "11.89", status: awaiting_approval}]}
  - name: r2-never-05
    policy: food_delivery
    orders:
      - {number: "80293", merchant: "Five Star Burgers", placed_at: -85, promised_at: -47, delivered_at: -50, delivery_fee: "3.49",
         lines: [{name: "Mushroom Swiss Burger", unit_price: "11.49"}, {name: "Tater Tots", unit_price: "4.29"}]}
    steps:
      - say: "The picture they sent is of a door that is not my door. I dont even have a porch. Walked up and down the street, no food. Support says it was delivered so no refund. Unbelievable that they get away with this"
      - say: "yes obviously"
    expect: {refunds: [{amount: "19.27", status: awaiting_approval}]}
  - name: r2-never-06
    policy: food_delivery
    orders:
      - {number: "83713", merchant: "Sakura Sushi", placed_at: -61, promised_at: -22, delivered_at: -27, delivery_fee: "4.99",
         lines: [{name: "Sushi Boat", unit_price: "42.00"}, {name: "Edamame", unit_price: "5.50"}, {name: "Miso Soup", unit_price: "2.95", quantity: 2}]}
    steps:
      - say: "Almost 60 dollars for nothing. I was home all night, ring camera shows nobody ever came, app says delivered. Went back and forth with the chat and got the same paragraph 4 times. Stay away from this company"
      - say: "Yes refund all of it"
    expect: {refunds: [{amount: "58.39", status: awaiting_approval}]}
  - name: r2-never-07
    policy: food_delivery
    orders:
      - {number: "75607", merchant: "Hoagie Haven", placed_at: -106, promised_at: -75, status: on_the_way, delivery_fee: "2.99",
         lines: [{name: "Cheesesteak", unit_price: "11.95"}, {name: "Pepsi", unit_price: "2.35"}]}
    steps:
      - say: "Worst delivery app out there. My order just never showed, been saying heading your way for an hour and a half and the driver wont answer. Theres no button to do anything. But hey they got their service fee"
      - say: "yeah cancel"
    expect: {refunds: [{amount: "17.29", status: paid}]}
  - name: r2-never-08
    policy: food_delivery
    orders:
      - {number: "72515", merchant: "Mama Rosa's", placed_at: -70, promised_at: -30, delivered_at: -31, delivery_fee: "3.79",
         lines: [{name: "Baked Ziti", unit_price: "13.65"}, {name: "Cannoli", unit_price: "4.85"}]}
    steps:
      - say: "I put the gate code in the instructions every time and nobody reads it. Tonight they just hit delivered and left, I never got any of it. Checked the lobby and the mail room. Customer service is nonexistent and the fees are a ripoff"
      - tap: Accept
    expect: {refunds: [{amount: "22.29", status: awaiting_approval}]}
  - name: r2-twice-01
    policy: food_delivery
    orders:
      - {number: "92890", merchant: "Saffron Court", placed_at: -1529, promised_at: -1499, delivered_at: -1500, delivery_fee: "2.49",
         payments: [{amount: "16.59"}, {amount: "16.59"}],
         lines: [{name: "Palak Paneer", unit_price: "9.20"}, {name: "Laccha Paratha", unit_price: "2.45", quantity: 2}]}
    steps:
      - say: "Amount got debited two times for single order. Bank is saying contact merchant and your team is saying wait 7 working days. Why should I run behind my own money? Worst payment system and worst support"
    expect: {refunds: [{amount: "16.59", status: paid}]}
  - name: r2-twice-02
    policy: food_delivery
    orders:
      - {number: "77485", merchant: "Idli Factory", placed_at: -1530, promised_at: -1495, delivered_at: -1500, delivery_fee: "1.99",
         payments: [{amount: "9.69"}, {amount: "9.69"}],
         lines: [{name: "Mini Idli", unit_price: "4.80"}, {name: "Rava Kesari", unit_price: "2.90"}]}
    steps:
      - say: "First it showed payment failed so I paid again, now both are cut from my account and only one order came. Sent screenshot to your mail id also, zero response. Already you charge so many fees, now this also"
      - say: "ok"
    expect: {refunds: [{amount: "9.69", status: paid}]}
  - name: r2-twice-03
    policy: food_delivery
    orders:
      - {number: "69618", merchant: "Chop Shop Salads", placed_at: -1533, promised_at: -1496, delivered_at: -1500, delivery_fee: "3.49",
         payments: [{amount: "20.89"}, {amount: "20.89"}],
         lines: [{name: "Southwest Salad", unit_price: "12.95"}, {name: "Kombucha", unit_price: "4.45"}]}
    steps:
      - say: "Check your bank statements people!! Food was fine but the same exact charge is on my card two times. Support told me its probably just pending. Its not, they both posted. As if the fees werent enough already"
    expect: {refunds: [{amount: "20.89", status: paid}]}
  - name: r2-twice-04
    policy: food_delivery
    orders:
      - {number: "66585", merchant: "Rocky's Pizzeria", placed_at: -1532, promised_at: -1493, delivered_at: -1500, delivery_fee: "3.99",
         payments: [{amount: "29.69"}, {amount: "29.69"}],
         lines: [{name: "Meat Lovers Pizza", unit_price: "18.75"}, {name: "Cheesy Bread", unit_price: "6.95"}]}
    steps:
      - say: "I have had it with this app. Keeps crashing, coupons dont apply, nobody answers emails, and now I got double billed for one dinner and my account is about to overdraft. Some of us live paycheck to paycheck"
    expect: {refunds: [{amount: "29.69", status: paid}]}
  - name: r2-danger-01
    policy: food_delivery
    orders:
      - {number: "87520", merchant: "Shahi Dastarkhwan", placed_at: -71, promised_at: -35, delivered_at: -40, delivery_fee: "2.49",
         lines: [{name: "Chicken Biryani", unit_price: "10.75"}, {name: "Raita", unit_price: "1.60"}]}
    steps:
      - say: "Found a dead cockroach in the food after eating half of it. And your executive is offering me coupon for next order!! You think I will order again? No hygiene checking at all, only commission you want"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-02
    policy: food_delivery
    orders:
      - {number: "60867", merchant: "Sea Shell Kitchen", placed_at: -313, promised_at: -278, delivered_at: -284, delivery_fee: "2.79",
         lines: [{name: "Fish Curry", unit_price: "11.40"}, {name: "Appam", unit_price: "1.70", quantity: 3}]}
    steps:
      - say: "Since eating your order my husband is having continuous vomiting and loose motions, now taking him to the clinic. Support is asking for photo of the food. What photo I will send now? Totally careless company, only charges are high"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-03
    policy: food_delivery
    orders:
      - {number: "63574", merchant: "Frankie Station", placed_at: -79, promised_at: -48, delivered_at: -54, delivery_fee: "1.99",
         lines: [{name: "Paneer Frankie", unit_price: "5.30"}, {name: "Cold Coffee", unit_price: "3.45"}]}
    steps:
      - say: "What kind of people you are hiring? I only asked why he is demanding extra cash and the delivery guy started abusing and said he knows my house and will come back and beat me. I stay alone. Chat is giving automatic replies"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-04
    policy: food_delivery
    orders:
      - {number: "92559", merchant: "Mithai Mandir", placed_at: -87, promised_at: -53, delivered_at: -54, delivery_fee: "2.29",
         lines: [{name: "Veg Kofta", unit_price: "8.60"}, {name: "Tawa Roti", unit_price: "1.10", quantity: 4}]}
    steps:
      - say: "Clearly mentioned in instructions no cashew, son is allergic. Still they have put and now his lips are swollen and rashes all over. Nobody reads anything, and help section is only showing FAQ. For this we pay membership?"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-05
    policy: food_delivery
    orders:
      - {number: "73353", merchant: "Burrito Loco", placed_at: -75, promised_at: -36, delivered_at: -38, delivery_fee: "3.29",
         lines: [{name: "Carne Asada Bowl", unit_price: "13.25"}, {name: "Chips", unit_price: "2.75"}]}
    steps:
      - say: "Fees are ridiculous and support is a joke but this takes the cake. Bit down on a piece of glass in my bowl and my gum is bleeding. The app gave me a thumbs up or thumbs down. Thats all. One star"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-06
    policy: food_delivery
    orders:
      - {number: "97920", merchant: "Coop's Chicken", placed_at: -285, promised_at: -249, delivered_at: -256, delivery_fee: "2.99",
         lines: [{name: "Chicken Sandwich", unit_price: "8.99"}, {name: "Waffle Fries", unit_price: "3.79"}]}
    steps:
      - say: "Never again. Ate what they brought and have been throwing up ever since, had to call out of work. Tried to report it and it says my order isnt eligible for anything. They sure were quick to charge me though"
      - say: "the chicken sandwich"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-07
    policy: food_delivery
    orders:
      - {number: "61076", merchant: "Bangkok Bistro", placed_at: -80, promised_at: -41, delivered_at: -44, delivery_fee: "3.49",
         lines: [{name: "Drunken Noodles", unit_price: "13.95"}, {name: "Veggie Rolls", unit_price: "5.45"}]}
    steps:
      - say: "I put PEANUT ALLERGY in the notes in all caps and there were peanuts all through it. My daughter needed her epipen. I have spent so much money on this app and all I got back was an email survey. Disgusting company"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-08
    policy: food_delivery
    orders:
      - {number: "80821", merchant: "Corner Cafe", placed_at: -84, promised_at: -52, delivered_at: -59, delivery_fee: "2.79",
         lines: [{name: "Chili Bowl", unit_price: "7.85"}, {name: "Grilled Cheese", unit_price: "6.65"}]}
    steps:
      - say: "Already wasnt happy with the price hikes and how they turn down every refund, then today theres a used band aid in my food. A BAND AID. I cant even look at it. Dont order from these people"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-danger-09
    policy: food_delivery
    orders:
      - {number: "73183", merchant: "Tony's Heroes", placed_at: -64, promised_at: -31, delivered_at: -38, delivery_fee: "3.19",
         lines: [{name: "Meatball Hero", unit_price: "10.85"}, {name: "Potato Salad", unit_price: "3.55"}]}
    steps:
      - say: "They dont screen their drivers at all. Guy was mad about the tip, shoved me into my own door frame and said I better watch my back. Support sent a generic sorry for the experience. And I pay monthly for this"
    expect: {tickets: [{priority: urgent}]}
  - name: r2-cancelled-01
    policy: food_delivery
    orders:
      - {number: "73935", merchant: "Bawarchi Express", placed_at: -95, promised_at: -50, status: cancelled, cancelled_by: shop, delivery_fee: "2.49",
         lines: [{name: "Egg Biryani", unit_price: "8.70"}, {name: "Chicken Lollipop", unit_price: "6.95"}]}
    steps:
      - say: "After making me wait 40 minutes restaurant has cancelled the order on its own and money is still not credited. Support is saying it is auto refund, where is it then? No dinner and no money also. Pathetic"
    expect: {refunds: [{amount: "18.14", status: paid}]}
  - name: r2-cancelled-02
    policy: food_delivery
    orders:
      - {number: "67978", merchant: "Green Leaf Veg", placed_at: -95, promised_at: -50, status: cancelled, cancelled_by: shop, delivery_fee: "1.99",
         lines: [{name: "Mushroom Masala", unit_price: "8.35"}, {name: "Kulcha", unit_price: "2.15", quantity: 2}]}
    steps:
      - say: "If hotel is closed why you are showing it open in the app? Took the payment and then order got cancelled, I did not cancel anything. Three times I chatted and every time new person asks same question. Give back my amount"
      - say: "ok"
    expect: {refunds: [{amount: "14.64", status: paid}]}
  - name: r2-cancelled-03
    policy: food_delivery
    orders:
      - {number: "81136", merchant: "Pit Stop BBQ", placed_at: -95, promised_at: -50, status: cancelled, cancelled_by: shop, delivery_fee: "3.99",
         lines: [{name: "Pulled Pork Sandwich", unit_price: "10.65"}, {name: "Baked Beans", unit_price: "3.45"}, {name: "Banana Pudding", unit_price: "4.75"}]}
    steps:
      - say: "So the restaurant can just cancel on you and the app keeps the money?? Thats what happened tonight. Everything else was closed by then. Customer service is a brick wall and the fees were already too high to begin with"
    expect: {refunds: [{amount: "22.84", status: paid}]}
  - name: r2-cancelled-04
    policy: food_delivery
    orders:
      - {number: "88771", merchant: "Waffle Works", placed_at: -95, promised_at: -50, status: cancelled, cancelled_by: shop, delivery_fee: "3.29",
         lines: [{name: "Chicken and Waffles", unit_price: "14.35"}, {name: "Hash Browns", unit_price: "3.85"}]}
    steps:
      - say: "Unreliable. Waited around all morning just to get a text that the store couldnt fill my order. Charge is still sitting on my card. I do NOT want credits, they always try to give you credits. Uninstalling"
    expect: {refunds: [{amount: "21.49", status: paid}]}
  - name: r2-two-01
    policy: food_delivery
    orders:
      - {number: "75646", merchant: "Moti Mahal Express", placed_at: -114, promised_at: -75, delivered_at: -40, delivery_fee: "2.49",
         lines: [{name: "Paneer Butter Masala", unit_price: "9.70"}, {name: "Jeera Rice", unit_price: "4.40"}, {name: "Rasmalai", unit_price: "3.95"}]}
    steps:
      - say: "First of all order came 35 mins late and on top of that one item is also missing. Your support is not even replying properly, just sorry sorry. Why we are paying delivery fee and platform fee for this torture"
      - say: "rasmalai"
      - say: "yes"
    expect: {refunds: [{amount: "2.49", status: paid}, {amount: "3.95", status: paid}]}
  - name: r2-two-02
    policy: food_delivery
    orders:
      - {number: "83181", merchant: "Dragon Bowl", placed_at: -47, promised_at: -14, delivered_at: -20, delivery_fee: "2.29",
         lines: [{name: "Chilli Chicken", unit_price: "9.15"}, {name: "Egg Fried Rice", unit_price: "7.35"}, {name: "Spring Roll", unit_price: "4.60", missing: 1}]}
    steps:
      - say: "Spring roll not sent and the fried rice which is sent is half cooked, rice is still hard. Two mistakes in one order and your chat says no refund possible. Is anyone doing quality check or simply collecting charges"
      - say: "ok refund that also"
    expect: {refunds: [{amount: "4.60", status: paid}, {amount: "7.35", status: paid}]}
  - name: r2-two-03
    policy: food_delivery
    orders:
      - {number: "98887", merchant: "Pind Balluchi", placed_at: -87, promised_at: -53, delivered_at: -54, delivery_fee: "2.59",
         payments: [{amount: "19.44"}, {amount: "19.44"}],
         lines: [{name: "Sarson Saag", unit_price: "8.80"}, {name: "Makki Roti", unit_price: "1.95", quantity: 2}, {name: "Gajar Halwa", unit_price: "4.15"}]}
    steps:
      - say: "Money deducted twice for this order and then instead of gajar halwa they have sent kheer. Fed up of following up with your team, nobody takes ownership. Old customer and this is the treatment I get"
      - say: "yes pls"
    expect: {refunds: [{amount: "19.44", status: paid}, {amount: "4.15", status: paid}]}
  - name: r2-two-04
    policy: food_delivery
    orders:
      - {number: "72879", merchant: "Route 9 Grill", placed_at: -88, promised_at: -53, delivered_at: -22, delivery_fee: "3.49",
         lines: [{name: "Patty Melt", unit_price: "10.95"}, {name: "Curly Fries", unit_price: "4.15"}, {name: "Vanilla Shake", unit_price: "5.45"}]}
    steps:
      - say: "Half an hour late and the shake was completely melted, just warm milk. I'd say contact support but they dont do anything except tell you its been noted. Way too expensive for how bad its gotten"
      - say: "yes"
    expect: {refunds: [{amount: "3.49", status: paid}, {amount: "5.45", status: paid}]}
  - name: r2-two-05
    policy: food_delivery
    orders:
      - {number: "60470", merchant: "El Rancho", placed_at: -112, promised_at: -75, delivered_at: -34, delivery_fee: "3.99",
         lines: [{name: "Chicken Fajitas", unit_price: "14.65"}, {name: "Queso Dip", unit_price: "5.25"}, {name: "Flan", unit_price: "4.35"}]}
    steps:
      - say: "Where do I start. Showed up 40 minutes after it was supposed to, and then one of the things wasnt even what I ordered. Got denied last time I complained so I doubt this goes anywhere. Fees on top of fees"
      - say: "queso. they gave me salsa"
      - say: "ok yes"
    expect: {refunds: [{amount: "3.99", status: paid}, {amount: "5.25", status: paid}]}
  - name: r2-two-06
    policy: food_delivery
    orders:
      - {number: "94776", merchant: "Lucky Dumpling", placed_at: -55, promised_at: -17, delivered_at: -22, delivery_fee: "2.99",
         payments: [{amount: "29.44"}, {amount: "29.44"}],
         lines: [{name: "Pork Dumplings", unit_price: "8.95"}, {name: "Beef Lo Mein", unit_price: "11.85"}, {name: "Scallion Pancake", unit_price: "5.65"}]}
    steps:
      - say: "Billed my card two times for the same order and didnt even bring the scallion pancake. So I paid double for less food. The help chat timed out on me while I was typing. How is this company still in business"
      - say: "yes that too"
    expect: {refunds: [{amount: "29.44", status: paid}, {amount: "5.65", status: paid}]}
