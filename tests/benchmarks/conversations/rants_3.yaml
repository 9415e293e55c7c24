# Model-written, with no sight of the agent or its examples.
scenarios:
  - name: r3-missing-01
    policy: food_delivery
    orders:
      - {number: "61347", merchant: "Punjabi Rasoi", placed_at: -51, promised_at: -11, delivered_at: -12, delivery_fee: "2.49",
         lines: [{name: "Dal Makhani", unit_price: "8.50"}, {name: "Jeera Rice", unit_price: "4.75"}, {name: "Butter Naan", unit_price: "2.25", quantity: 2}]}
    steps:
      - say: "Worst customer care ever seen. Paid full amount and one item is not there in the parcel, your executive is giving copy paste reply and closing the chat from his side. Is this how you treat gold member??"
      - say: "jeera rice"
      - say: "yes do it"
    expect: {refunds: [{amount: "4.75", status: paid}]}
  - name: r3-missing-02
    policy: food_delivery
    orders:
      - {number: "69266", merchant: "Biryani Mahal", placed_at: -57, promised_at: -17, delivered_at: -19, delivery_fee: "1.99",
         lines: [{name: "Chicken Dum Biryani", unit_price: "11.00"}, {name: "Chicken 65", unit_price: "7.25", missing: 1}, {name: "Sweet Lassi", unit_price: "3.00"}]}
    steps:
      - say: "Order id 69266 since half an hour I am following up, no revert from your team. Chicken 65 they have not sent only but bill is for full. Platform fee packing fee all you will take properly"
    expect: {refunds: [{amount: "7.25", status: paid}]}
  - name: r3-missing-03
    policy: food_delivery
    orders:
      - {number: "77185", merchant: "Tawa House", placed_at: -63, promised_at: -23, delivered_at: -26, delivery_fee: "2.00",
         lines: [{name: "Tandoori Roti", unit_price: "1.50", quantity: 6}, {name: "Kadai Paneer", unit_price: "9.50"}]}
    steps:
      - say: "I had ordered 6 rotis and received 4 only. How 3 people will eat in this? Support is telling as per policy we cannot refund. What policy, to loot the customer? Shame on you"
      - say: "ok process the same"
    expect: {refunds: [{amount: "3.00", status: paid}]}
  - name: r3-missing-04
    policy: food_delivery
    orders:
      - {number: "85104", merchant: "Udupi Corner", placed_at: -69, promised_at: -29, delivered_at: -33, delivery_fee: "1.50",
         lines: [{name: "Masala Dosa", unit_price: "7.00"}, {name: "Filter Coffee", unit_price: "2.50"}]}
    steps:
      - say: "Masala dosa came without sambar, just dry dosa kept in the box. Every month you are increasing the charges and service is going down day by day. Raised in app also no use"
      - say: "fine"
    expect: {refunds: [{amount: "1.75", status: paid}]}
  - name: r3-missing-05
    policy: food_delivery
    orders:
      - {number: "93023", merchant: "Wok Express", placed_at: -75, promised_at: -35, delivered_at: -40, delivery_fee: "2.99",
         lines: [{name: "Veg Hakka Noodles", unit_price: "7.50"}, {name: "Gobi Manchurian", unit_price: "6.80"}, {name: "Spring Rolls", unit_price: "4.90"}]}
    steps:
      - say: "@support again incomplete order delivered!! Delivery boy says ask restaurant, restaurant says ask the app, app is showing only bot. I am a football or what. Return my hard earned money"
      - say: "manchurian"
      - say: "Yes"
    expect: {refunds: [{amount: "6.80", status: paid}]}
  - name: r3-missing-06
    policy: food_delivery
    orders:
      - {number: "62942", merchant: "Sharma Sweets", placed_at: -46, promised_at: -6, delivered_at: -12, delivery_fee: "1.99",
         lines: [{name: "Chole Bhature", unit_price: "7.90"}, {name: "Gulab Jamun", unit_price: "1.75", quantity: 4, missing: 2}, {name: "Samosa", unit_price: "1.60", quantity: 2}]}
    steps:
      - say: "Very disappointed, being customer from 5 years never expected this. 2 gulab jamun are less in the box and your agent is offering some useless coupon. I dont want coupon I want in source account"
    expect: {refunds: [{amount: "3.50", status: paid}]}
  - name: r3-missing-07
    policy: food_delivery
    orders:
      - {number: "70861", merchant: "Momo Point", placed_at: -58, promised_at: -18, delivered_at: -19, delivery_fee: "2.25",
         lines: [{name: "Steamed Momos", unit_price: "6.00"}, {name: "Thukpa", unit_price: "7.50"}, {name: "Cold Coffee", unit_price: "3.80"}]}
    steps:
      - say: "hello team what kind of service is this, rain fee is collected when there is no rain, and after that also cold coffee is nowhere in the bag. mailed twice nobody bothered. kindly do the needful"
      - say: "ok pls proceed"
    expect: {refunds: [{amount: "3.80", status: paid}]}
  - name: r3-missing-08
    policy: food_delivery
    orders:
      - {number: "78780", merchant: "Mumbai Tiffin", placed_at: -64, promised_at: -24, delivered_at: -26, delivery_fee: "1.75",
         lines: [{name: "Vada Pav", unit_price: "2.60", quantity: 5}, {name: "Misal Pav", unit_price: "6.20"}]}
    steps:
      - say: "Quantity received is less than what I have paid for. Sent screenshot 3 times still your team is asking same thing again and again. Totally useless ppl sitting in support"
      - say: "vada pav"
      - say: "2 are missing"
      - say: "yes"
    expect: {refunds: [{amount: "5.20", status: paid}]}
  - name: r3-missing-09
    policy: food_delivery
    orders:
      - {number: "86699", merchant: "Paradise Handi", placed_at: -70, promised_at: -30, delivered_at: -33, delivery_fee: "2.50",
         lines: [{name: "Mutton Biryani", unit_price: "13.00"}, {name: "Double Ka Meetha", unit_price: "4.00"}]}
    steps:
      - say: "Such a costly biryani and they cant even put the raita which is included with it. No raita nothing. On top of that handling charges. Your chat person simply said sorry for inconvenience and left"
      - say: "only that much? its for raita?"
      - say: "ok give"
    expect: {refunds: [{amount: "3.25", status: paid}]}
  - name: r3-missing-10
    policy: food_delivery
    orders:
      - {number: "94618", merchant: "Roll Junction", placed_at: -76, promised_at: -36, delivered_at: -40, delivery_fee: "1.99",
         lines: [{name: "Egg Roll", unit_price: "4.50"}, {name: "Paneer Tikka Roll", unit_price: "5.75", missing: 1}, {name: "Masala Fries", unit_price: "3.50"}]}
    steps:
      - say: "Pathetic pathetic service. Item is missing from my order, restaurant itself is accepting they did not pack, still your support is denying the refund. Who is responsible for this then"
    expect: {refunds: [{amount: "5.75", status: paid}]}
  - name: r3-missing-11
    policy: food_delivery
    orders:
      - {number: "64537", merchant: "Annapurna Bhojanalay", placed_at: -47, promised_at: -7, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Veg Thali", unit_price: "9.25", quantity: 3}, {name: "Buttermilk", unit_price: "1.80", quantity: 3}]}
    steps:
      - say: "Ordered 3 thali for my parents and me, only one thali is delivered with the 3 buttermilk. They are senior citizens. 40 mins I wasted on your chat and final answer is we will share feedback with restaurant. What I will do with feedback"
      - say: "Yes refund"
    expect: {refunds: [{amount: "18.50", status: paid}]}
  - name: r3-missing-12
    policy: food_delivery
    orders:
      - {number: "72456", merchant: "Delhi Darbar", placed_at: -53, promised_at: -13, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Butter Chicken", unit_price: "12.50"}, {name: "Garlic Naan", unit_price: "2.75", quantity: 2}, {name: "Rasmalai", unit_price: "4.20"}, {name: "Papad", unit_price: "1.00"}]}
    steps:
      - say: "You people are big cheaters. Taking money for 4 things and sending half. Last time also refund was rejected without any reason. Uninstalling today itself and will tell my frnds also"
      - say: "both naan and rasmalai not came"
      - say: "haan ok"
    expect: {refunds: [{amount: "9.70", status: paid}]}
  - name: r3-missing-13
    policy: food_delivery
    orders:
      - {number: "80375", merchant: "Pizza Adda", placed_at: -65, promised_at: -25, delivered_at: -26, delivery_fee: "2.00",
         lines: [{name: "Farmhouse Pizza", unit_price: "10.50"}, {name: "Garlic Bread", unit_price: "4.25"}, {name: "Choco Lava Cake", unit_price: "3.40", quantity: 2}]}
    steps:
      - say: "Dear team my kids were waiting for choco lava cake, paid for two and not even one is there. Pizza is ok no complaint. But your support behaviour is very rude, they are talking like I am telling lie"
      - say: "how many days it will take to reflect"
      - say: "ok go ahead"
    expect: {refunds: [{amount: "6.80", status: paid}]}
  - name: r3-missing-14
    policy: food_delivery
    orders:
      - {number: "88294", merchant: "Chennai Mess", placed_at: -71, promised_at: -31, delivered_at: -33, delivery_fee: "1.80",
         lines: [{name: "Curd Rice", unit_price: "5.50"}, {name: "Medu Vada", unit_price: "3.90"}, {name: "Lemon Rice", unit_price: "5.80"}]}
    steps:
      - say: "No resolution till now for order 88294. Medu vada not received. Always same drama, pay delivery charge then run behind you for the things. Is anyone even reading the complaints"
      - say: "I dont want money, I want the vada to be sent"
      - say: "no. no need of refund"
    expect: {refunds: []}
  - name: r3-missing-15
    policy: food_delivery
    orders:
      - {number: "96213", merchant: "Burger Barn", placed_at: -77, promised_at: -37, delivered_at: -40, delivery_fee: "3.99",
         lines: [{name: "Bacon Cheeseburger", unit_price: "9.49"}, {name: "Onion Rings", unit_price: "4.29"}, {name: "Vanilla Shake", unit_price: "4.99"}]}
    steps:
      - say: "One star because I cant give zero. The fees are more than the food at this point and they still cant get everything in the bag. Went to the help section and it says not eligible for a refund. How am I not eligible for food I paid for"
      - say: "onion rings"
      - say: "yes"
    expect: {refunds: [{amount: "4.29", status: paid}]}
  - name: r3-missing-16
    policy: food_delivery
    orders:
      - {number: "66132", merchant: "Taqueria Luna", placed_at: -48, promised_at: -8, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Carne Asada Taco", unit_price: "3.75", quantity: 5}, {name: "Chips and Queso", unit_price: "5.50"}]}
    steps:
      - say: "Used to love this app. Now its service fee, delivery fee, some regulatory fee. Paid for five tacos tonight and there were three in there. Customer service just reads off a script. Do better."
      - say: "yeah thats fine"
    expect: {refunds: [{amount: "7.50", status: paid}]}
  - name: r3-missing-17
    policy: food_delivery
    orders:
      - {number: "74051", merchant: "Golden Dragon", placed_at: -54, promised_at: -14, delivered_at: -19, delivery_fee: "3.49",
         lines: [{name: "Orange Chicken", unit_price: "12.95"}, {name: "Crab Rangoon", unit_price: "6.95", missing: 1}, {name: "Fried Rice", unit_price: "8.50"}]}
    steps:
      - say: "Terrible. The receipt literally has the crab rangoon crossed out because they ran out and you guys charged me for it anyway. Sat in the chat for 25 min and got disconnected. Never again"
    expect: {refunds: [{amount: "6.95", status: paid}]}
  - name: r3-missing-18
    policy: food_delivery
    orders:
      - {number: "81970", merchant: "Wing Depot", placed_at: -60, promised_at: -20, delivered_at: -26, delivery_fee: "4.49",
         lines: [{name: "10 pc Wings with Ranch", unit_price: "14.00"}, {name: "Cajun Fries", unit_price: "4.50"}]}
    steps:
      - say: "I pay every month for the membership and for what. Wings are supposed to come with ranch, no ranch. Its always something and whenever I report it they act like Im trying to scam them"
      - say: "sure"
    expect: {refunds: [{amount: "3.50", status: paid}]}
  - name: r3-missing-19
    policy: food_delivery
    orders:
      - {number: "89889", merchant: "Cluckers", placed_at: -72, promised_at: -32, delivered_at: -33, delivery_fee: "2.99",
         lines: [{name: "Chicken Sandwich Combo", unit_price: "11.60"}, {name: "Mac and Cheese", unit_price: "3.99"}]}
    steps:
      - say: "Driver handed me the bag and took off, the drink that comes with my combo wasnt there. This is like the 4th time I have had to deal with your so called support and they never do anything. Prices are marked up too"
      - tap: Accept
    expect: {refunds: [{amount: "2.90", status: paid}]}
  - name: r3-missing-20
    policy: food_delivery
    orders:
      - {number: "97808", merchant: "Main Street Deli", placed_at: -78, promised_at: -38, delivered_at: -40, delivery_fee: "3.25",
         lines: [{name: "Turkey Club", unit_price: "10.75"}, {name: "Tomato Soup", unit_price: "5.25", missing: 1}, {name: "Kettle Chips", unit_price: "1.95"}]}
    steps:
      - say: "DO NOT DOWNLOAD. They will take your money, leave stuff out of your order and then tell you theres nothing they can do. Just happened to me at lunch. There is no phone number either"
      - say: "the soup"
    expect: {refunds: [{amount: "5.25", status: paid}]}
  - name: r3-missing-21
    policy: food_delivery
    orders:
      - {number: "67727", merchant: "Sakura Sushi", placed_at: -49, promised_at: -9, delivered_at: -12, delivery_fee: "4.99",
         lines: [{name: "Spicy Tuna Roll", unit_price: "8.50", quantity: 2}, {name: "Edamame", unit_price: "4.75"}, {name: "Miso Soup", unit_price: "3.00"}]}
    steps:
      - say: "Wish I read the reviews first. Got shorted on my order tonight and the app just spins when you hit get help. Funny how the payment screen always works fine. Five dollars for delivery too"
      - say: "one of the tuna rolls"
      - say: "yes please"
    expect: {refunds: [{amount: "8.50", status: paid}]}
  - name: r3-missing-22
    policy: food_delivery
    orders:
      - {number: "75646", merchant: "Sunrise Diner", placed_at: -55, promised_at: -15, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Pancake Stack", unit_price: "8.99"}, {name: "Hash Browns", unit_price: "2.79", quantity: 3, missing: 1}, {name: "Orange Juice", unit_price: "3.49"}]}
    steps:
      - say: "Ordered 3 hash browns got 2. I know its a small thing but it adds up when you people nickel and dime us on everything else and then deny every single refund request. Going back to picking it up myself"
    expect: {refunds: [{amount: "2.79", status: paid}]}
  - name: r3-missing-23
    policy: food_delivery
    orders:
      - {number: "83565", merchant: "Smokehouse 55", placed_at: -61, promised_at: -21, delivered_at: -26, delivery_fee: "5.99",
         lines: [{name: "Full Rack Ribs", unit_price: "28.00"}, {name: "Brisket Platter", unit_price: "24.50"}, {name: "Cornbread", unit_price: "3.50"}, {name: "Coleslaw", unit_price: "3.25"}]}
    steps:
      - say: "Spent a fortune on dinner for my husbands birthday and all that was in the bag was cornbread and slaw. No ribs no brisket. Support offered me a 5 dollar credit like that fixes it. Absolute joke of a company"
      - say: "yes I want it refunded"
    expect: {refunds: [{amount: "52.50", status: awaiting_approval}]}
  - name: r3-missing-24
    policy: food_delivery
    orders:
      - {number: "91484", merchant: "Green Fork", placed_at: -67, promised_at: -27, delivered_at: -33, delivery_fee: "3.49",
         lines: [{name: "Chicken Cobb Salad", unit_price: "13.20"}, {name: "Iced Tea", unit_price: "2.95"}]}
    steps:
      - say: "Overpriced and nobody checks anything. My cobb salad had no avocado on it, its right there in the description. Tried to report it and got an automatic denial in about two seconds so clearly no one looked"
      - say: "ok I guess"
    expect: {refunds: [{amount: "3.30", status: paid}]}
  - name: r3-missing-25
    policy: food_delivery
    orders:
      - {number: "61403", merchant: "Vinny's Pizza", placed_at: -79, promised_at: -39, delivered_at: -40, delivery_fee: "3.99",
         lines: [{name: "Large Pepperoni Pizza", unit_price: "17.99"}, {name: "Garlic Knots", unit_price: "5.49"}, {name: "2 Liter Coke", unit_price: "3.79"}]}
    steps:
      - say: "This app has gone so downhill since the update. Cant find anything, promo codes never work, and tonight they forgot the garlic knots. I emailed and got a survey back asking how they did."
      - say: "oh and the coke isnt here either"
      - say: "yes both"
    expect: {refunds: [{amount: "9.28", status: paid}]}
  - name: r3-missing-26
    policy: food_delivery
    orders:
      - {number: "69322", merchant: "Bean Street Coffee", placed_at: -50, promised_at: -10, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Caramel Latte", unit_price: "5.65"}, {name: "Blueberry Muffin", unit_price: "3.45"}, {name: "Egg Bites", unit_price: "4.95"}]}
    steps:
      - say: "If I could give no stars I would. Part of my breakfast never made it and I am tired of arguing with a robot every time to get my own money back. You raised the fees twice this year"
      - say: "muffin"
      - say: "wait no sorry the muffin is here, its the egg bites that are missing"
      - say: "yes"
    expect: {refunds: [{amount: "4.95", status: paid}]}
  - name: r3-missing-27
    policy: food_delivery
    orders:
      - {number: "77241", merchant: "Slider Shack", placed_at: -56, promised_at: -16, delivered_at: -19, delivery_fee: "3.49",
         lines: [{name: "Beef Slider", unit_price: "3.25", quantity: 6}, {name: "Tater Tots", unit_price: "3.99"}]}
    steps:
      - say: "They didnt give us all our sliders. Kids had to split. Contacted support who said they would escalate it which I guess means ignore it. Why am I paying a service fee when theres no service"
      - say: "we got 4 out of 6"
      - say: "yep"
    expect: {refunds: [{amount: "6.50", status: paid}]}
  - name: r3-missing-28
    policy: food_delivery
    orders:
      - {number: "85160", merchant: "Bangkok Garden", placed_at: -886, promised_at: -846, delivered_at: -850, delivery_fee: "3.99",
         lines: [{name: "Pad See Ew", unit_price: "13.50"}, {name: "Thai Iced Tea", unit_price: "4.50", quantity: 2}, {name: "Veggie Egg Rolls", unit_price: "5.95"}]}
    steps:
      - say: "Ordered last night, food was actually good but we paid for two thai teas and neither one ever showed up. Support told me since the bag was sealed its not their problem. Ok so whose is it. Deleting this app"
      - say: "Yes refund them"
    expect: {refunds: [{amount: "9.00", status: paid}]}
  - name: r3-wrong-01
    policy: food_delivery
    orders:
      - {number: "93079", merchant: "Spice Route", placed_at: -68, promised_at: -28, delivered_at: -33, delivery_fee: "2.49",
         lines: [{name: "Paneer Butter Masala", unit_price: "9.75"}, {name: "Lachha Paratha", unit_price: "2.40", quantity: 2}]}
    steps:
      - say: "I ordered something and received something else. Your executive is saying restaurant is not picking the call so cannot help. Why that is my problem? I have paid to you not to them. Worst app"
      - say: "paneer butter masala, they sent some dal"
      - say: "yes"
    expect: {refunds: [{amount: "9.75", status: paid}]}
  - name: r3-wrong-02
    policy: food_delivery
    orders:
      - {number: "62998", merchant: "Hyderabad House", placed_at: -74, promised_at: -34, delivered_at: -40, delivery_fee: "2.99",
         lines: [{name: "Veg Biryani", unit_price: "9.50"}, {name: "Mirchi Bajji", unit_price: "3.75"}]}
    steps:
      - say: "We are pure vegetarian family and you have sent chicken biryani in place of veg biryani. Luckily saw before eating. Support is saying sorry mam take 10% coupon. Do you have any shame, sentiments have no value for you"
      - say: "Yes refund it"
    expect: {refunds: [{amount: "9.50", status: paid}]}
  - name: r3-wrong-03
    policy: food_delivery
    orders:
      - {number: "70917", merchant: "Bowl Company", placed_at: -51, promised_at: -11, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Rajma Chawal Bowl", unit_price: "8.25"}, {name: "Aloo Tikki", unit_price: "4.50"}]}
    steps:
      - say: "Somebody else's parcel is delivered to me, name on the bill also different, not a single item is mine. Rider is not lifting the phone and your support closed the ticket as resolved. What is resolved??"
      - say: "yes full refund"
    expect: {refunds: [{amount: "15.74", status: awaiting_approval}]}
  - name: r3-wrong-04
    policy: food_delivery
    orders:
      - {number: "78836", merchant: "Juice Junction", placed_at: -57, promised_at: -17, delivered_at: -19, delivery_fee: "1.99",
         lines: [{name: "Mango Milkshake", unit_price: "4.60"}, {name: "Veg Grilled Sandwich", unit_price: "5.40"}]}
    steps:
      - say: "Asked mango milkshake got chocolate. Simple thing also cannot do but for collecting surge charges you are number one. Chat support is just wasting time from 20 mins with pls wait pls wait"
      - say: "ok"
    expect: {refunds: [{amount: "4.60", status: paid}]}
  - name: r3-wrong-05
    policy: food_delivery
    orders:
      - {number: "86755", merchant: "Tandoor Nights", placed_at: -63, promised_at: -23, delivered_at: -26, delivery_fee: "3.49",
         lines: [{name: "Mutton Rogan Josh", unit_price: "16.50"}, {name: "Rumali Roti", unit_price: "1.80", quantity: 3}]}
    steps:
      - say: "Paid for mutton rogan josh and they have given egg curry. This is daylight robbery. Complained immediately, your team says refund not possible as food is already delivered. Then when I should complain, before delivery?"
      - say: "dont have photo, just refund"
      - say: "yes"
    expect: {refunds: [{amount: "16.50", status: awaiting_approval}]}
  - name: r3-wrong-06
    policy: food_delivery
    orders:
      - {number: "94674", merchant: "Dosa Plaza", placed_at: -69, promised_at: -29, delivered_at: -33, delivery_fee: "1.50",
         lines: [{name: "Mysore Masala Dosa", unit_price: "7.80"}]}
    steps:
      - say: "Wrong item delivered order no 94674. Plain uttapam has come. Tweeted in DM also but only automated msg is coming. Very unprofessional, expected better from such a big brand"
      - say: "please do"
    expect: {refunds: [{amount: "9.30", status: paid}]}
  - name: r3-wrong-07
    policy: food_delivery
    orders:
      - {number: "64593", merchant: "Kolkata Kathi", placed_at: -75, promised_at: -35, delivered_at: -40, delivery_fee: "2.20",
         lines: [{name: "Chicken Kathi Roll", unit_price: "5.90", quantity: 3}, {name: "Nimbu Soda", unit_price: "2.30"}]}
    steps:
      - say: "Out of 3 chicken rolls one is aloo roll. Charging for chicken and giving potato, nice business model. And your care team wants unboxing video it seems. Who takes video of dinner"
      - say: "ya ok"
    expect: {refunds: [{amount: "5.90", status: paid}]}
  - name: r3-wrong-08
    policy: food_delivery
    orders:
      - {number: "72512", merchant: "Chinese Chaska", placed_at: -46, promised_at: -6, delivered_at: -12, delivery_fee: "2.49",
         lines: [{name: "Schezwan Fried Rice", unit_price: "7.40"}, {name: "Chilli Paneer", unit_price: "8.20"}, {name: "Sweet Corn Soup", unit_price: "3.90"}]}
    steps:
      - say: "Sir this is not what I ordered, one dish is totally different. Took your premium membership for priority support and there is no priority no support. Fed up of explaining to each new agent from starting"
      - say: "soup"
      - say: "yes kindly initiate"
    expect: {refunds: [{amount: "3.90", status: paid}]}
  - name: r3-wrong-09
    policy: food_delivery
    orders:
      - {number: "80431", merchant: "Burrito Bros", placed_at: -58, promised_at: -18, delivered_at: -19, delivery_fee: "3.99",
         lines: [{name: "Steak Burrito", unit_price: "11.25"}, {name: "Chips and Guac", unit_price: "4.75"}]}
    steps:
      - say: "Ordered a steak burrito, got a bean and cheese. App says my account is not eligible for compensation whatever that means. Ive spent probably thousands on here. Loyalty means nothing to these people"
      - say: "yes"
    expect: {refunds: [{amount: "11.25", status: paid}]}
  - name: r3-wrong-10
    policy: food_delivery
    orders:
      - {number: "88350", merchant: "Noodle House", placed_at: -64, promised_at: -24, delivered_at: -26, delivery_fee: "4.49",
         lines: [{name: "Beef Lo Mein", unit_price: "12.50"}, {name: "Pork Dumplings", unit_price: "7.25"}, {name: "Wonton Soup", unit_price: "4.50"}]}
    steps:
      - say: "Got some lady named Brendas food. None of it is ours. Support told me I could keep it, gee thanks, and then refused to give my money back. All these fees and the drivers cant read a name on a bag"
      - say: "yes all of it"
    expect: {refunds: [{amount: "28.74", status: awaiting_approval}]}
  - name: r3-wrong-11
    policy: food_delivery
    orders:
      - {number: "96269", merchant: "Hoagie Hut", placed_at: -70, promised_at: -30, delivered_at: -33, delivery_fee: "2.99",
         lines: [{name: "Italian Sub", unit_price: "9.95"}, {name: "Chocolate Chip Cookie", unit_price: "1.99"}, {name: "Lemonade", unit_price: "2.75"}]}
    steps:
      - say: "Horrible experience start to finish. Had to reset my password twice just to order, the total jumped at checkout, and then they send the wrong thing. Help button takes you in a circle"
      - say: "the sub. its tuna"
      - say: "go ahead"
    expect: {refunds: [{amount: "9.95", status: paid}]}
  - name: r3-wrong-12
    policy: food_delivery
    orders:
      - {number: "66188", merchant: "Poke Wave", placed_at: -76, promised_at: -36, delivered_at: -40, delivery_fee: "3.49",
         lines: [{name: "Salmon Poke Bowl", unit_price: "13.75"}]}
    steps:
      - say: "I ordered one thing. ONE. And they sent tofu instead of the salmon bowl. Chat rep kept saying I understand your frustration and then ended the chat. Not worth the markup, just go get it yourself"
      - tap: Accept
    expect: {refunds: [{amount: "17.24", status: awaiting_approval}]}
  - name: r3-wrong-13
    policy: food_delivery
    orders:
      - {number: "74107", merchant: "Patty Palace", placed_at: -47, promised_at: -7, delivered_at: -12, delivery_fee: "2.49",
         lines: [{name: "Double Cheeseburger", unit_price: "8.79"}, {name: "Curly Fries", unit_price: "3.89"}, {name: "Diet Coke", unit_price: "2.39"}]}
    steps:
      - say: "Every time I give this app another chance I regret it. They gave me regular fries not the curly and a root beer instead of diet coke. Refund got auto denied. But sure keep sending me ten notifications a day"
      - say: "yeah"
    expect: {refunds: [{amount: "6.28", status: paid}]}
  - name: r3-wrong-14
    policy: food_delivery
    orders:
      - {number: "82026", merchant: "Sal's Pizzeria", placed_at: -53, promised_at: -13, delivered_at: -19, delivery_fee: "3.99",
         lines: [{name: "Medium Veggie Pizza", unit_price: "15.00"}, {name: "Caesar Salad", unit_price: "6.50"}]}
    steps:
      - say: "Opened the box and its a meat lovers, thats not even close to the pizza I picked. Customer service is nonexistent, waited forever just to be told to call the restaurant myself. What is the service fee for then"
      - say: "Fine, refund it"
    expect: {refunds: [{amount: "15.00", status: paid}]}
  - name: r3-wrong-15
    policy: food_delivery
    orders:
      - {number: "89945", merchant: "Daily Grind", placed_at: -65, promised_at: -25, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Iced Mocha", unit_price: "5.45", quantity: 2}, {name: "Everything Bagel", unit_price: "3.25"}]}
    steps:
      - say: "garbage app. messed up my order again and gave me something i didnt ask for, last time they only gave me credits that expired before i could use them. i want real money this time"
      - say: "both mochas, got black coffees"
      - say: "does it go to my card"
      - say: "ok yes"
    expect: {refunds: [{amount: "10.90", status: paid}]}
  - name: r3-wrong-16
    policy: food_delivery
    orders:
      - {number: "97864", merchant: "Athens Grill", placed_at: -71, promised_at: -31, delivered_at: -33, delivery_fee: "2.50",
         lines: [{name: "Lamb Gyro", unit_price: "8.95"}, {name: "Baklava", unit_price: "3.25"}]}
    steps:
      - say: "The bag they left had a kids meal from a whole different restaurant in it, nothing I ordered. Reported it and got an email saying the case is closed. Nobody even talked to me. One star"
      - say: "yes please"
    expect: {refunds: [{amount: "14.70", status: paid}]}
  - name: r3-quality-01
    policy: food_delivery
    orders:
      - {number: "67783", merchant: "Nawabi Kitchen", placed_at: -77, promised_at: -37, delivered_at: -40, delivery_fee: "2.49",
         lines: [{name: "Chicken Biryani", unit_price: "10.90"}, {name: "Phirni", unit_price: "3.60"}]}
    steps:
      - say: "Biryani was stale and smelling, we did not even touch it directly went to dustbin. Your support says taste issues are not covered. This is not taste issue!! Charging premium price for yesterday's food"
      - say: "yes"
    expect: {refunds: [{amount: "10.90", status: paid}]}
  - name: r3-quality-02
    policy: food_delivery
    orders:
      - {number: "75702", merchant: "Ghar Ka Khana", placed_at: -48, promised_at: -8, delivered_at: -12, delivery_fee: "1.99",
         lines: [{name: "Dal Tadka", unit_price: "6.75"}, {name: "Phulka", unit_price: "0.90", quantity: 4}, {name: "Bhindi Masala", unit_price: "7.10"}]}
    steps:
      - say: "See the condition in which food is delivered, fully leaked inside the cover. For this you are taking packaging charges separately? Agent told he can only apologise. Keep your apology with you"
      - say: "dal"
      - say: "ok refund"
    expect: {refunds: [{amount: "6.75", status: paid}]}
  - name: r3-quality-03
    policy: food_delivery
    orders:
      - {number: "83621", merchant: "Amritsari Dhaba", placed_at: -54, promised_at: -14, delivered_at: -19, delivery_fee: "2.25",
         lines: [{name: "Amritsari Kulcha", unit_price: "4.20", quantity: 3}, {name: "Chole", unit_price: "6.00"}]}
    steps:
      - say: "2 of the kulchas are completely burnt, black from the bottom. No quality check nothing. I raised complaint and within 1 min it got rejected, without seeing only they are rejecting. Ridiculous"
      - say: "Ok proceed"
    expect: {refunds: [{amount: "8.40", status: paid}]}
  - name: r3-quality-04
    policy: food_delivery
    orders:
      - {number: "91540", merchant: "Cake Studio", placed_at: -60, promised_at: -20, delivered_at: -26, delivery_fee: "3.50",
         lines: [{name: "Black Forest Cake", unit_price: "19.00"}, {name: "Candles", unit_price: "1.00"}]}
    steps:
      - say: "Ordered cake for my daughter's bday and it reached fully smashed to one side. Whole function mood spoiled. Customer care is offering small coupon as if doing some favour. Never expected this from you"
      - say: "cant send pic we threw it. refund please"
      - say: "yes"
    expect: {refunds: [{amount: "19.00", status: awaiting_approval}]}
  - name: r3-quality-05
    policy: food_delivery
    orders:
      - {number: "61459", merchant: "Coastal Curry", placed_at: -72, promised_at: -32, delivered_at: -33, delivery_fee: "2.99",
         lines: [{name: "Fish Curry", unit_price: "11.40"}, {name: "Neer Dosa", unit_price: "4.80"}, {name: "Sol Kadhi", unit_price: "2.90"}]}
    steps:
      - say: "Very very bad quality food, not at all eatable. How you are giving 4.3 rating to such restaurants? And no option to reach anybody, only bot bot bot. I want my amount back"
      - say: "fish curry only, full of salt"
      - say: "yes pls"
    expect: {refunds: [{amount: "11.40", status: paid}]}
  - name: r3-quality-06
    policy: food_delivery
    orders:
      - {number: "69378", merchant: "Kulfi King", placed_at: -78, promised_at: -38, delivered_at: -40, delivery_fee: "1.99",
         lines: [{name: "Malai Kulfi", unit_price: "3.30", quantity: 2}, {name: "Pav Bhaji", unit_price: "6.90"}]}
    steps:
      - say: "Both kulfi came like milk, totally melted bcoz kept along with hot pav bhaji. No common sense. Support fellow is telling keep it in freezer sir. This is the solution from a billion dollar company 👏"
      - say: "do it"
    expect: {refunds: [{amount: "6.60", status: paid}]}
  - name: r3-quality-07
    policy: food_delivery
    orders:
      - {number: "77297", merchant: "Idli Factory", placed_at: -49, promised_at: -9, delivered_at: -12, delivery_fee: "1.60",
         lines: [{name: "Ghee Pongal", unit_price: "5.60"}, {name: "Rava Idli", unit_price: "4.40"}, {name: "Badam Milk", unit_price: "3.10"}]}
    steps:
      - say: "Day by day becoming worst. One of the item in today's order is spoiled, sour smell is coming on opening itself. Earlier at least refund was given, now simply they are saying no and asking to rate the chat"
      - say: "badam milk"
      - say: "k"
    expect: {refunds: [{amount: "3.10", status: paid}]}
  - name: r3-quality-08
    policy: food_delivery
    orders:
      - {number: "85216", merchant: "Pizza Planet", placed_at: -55, promised_at: -15, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Paneer Tikka Pizza", unit_price: "9.80"}, {name: "Pepsi", unit_price: "1.90"}]}
    steps:
      - say: "Pizza is ice cold and hard like papad, restaurant is hardly 1 km from my house. Still distance fee is added. Asked your team for refund they are giving gyan about terms and conditions"
      - say: "Accepted"
    expect: {refunds: [{amount: "9.80", status: paid}]}
  - name: r3-quality-09
    policy: food_delivery
    orders:
      - {number: "93135", merchant: "Five Alarm Burgers", placed_at: -61, promised_at: -21, delivered_at: -26, delivery_fee: "3.99",
         lines: [{name: "Mushroom Swiss Burger", unit_price: "10.49"}, {name: "Large Fries", unit_price: "4.19"}]}
    steps:
      - say: "Fries were a cold soggy mess. Burger was fine whatever. What gets me is paying almost double after fees and then being told temperature isnt a refundable issue. Cancelling my membership after this"
      - say: "sure"
    expect: {refunds: [{amount: "4.19", status: paid}]}
  - name: r3-quality-10
    policy: food_delivery
    orders:
      - {number: "63054", merchant: "Pho Saigon", placed_at: -67, promised_at: -27, delivered_at: -33, delivery_fee: "3.49",
         lines: [{name: "Beef Pho", unit_price: "13.25"}, {name: "Summer Rolls", unit_price: "6.50"}]}
    steps:
      - say: "Half my dinner was in the bottom of the bag and all over my porch. Support wanted me to jump through ten hoops and then said no anyway. This company does not care about its customers at all"
      - say: "the pho, lid came off"
      - say: "yes"
    expect: {refunds: [{amount: "13.25", status: paid}]}
  - name: r3-quality-11
    policy: food_delivery
    orders:
      - {number: "70973", merchant: "Longhorn Kitchen", placed_at: -79, promised_at: -39, delivered_at: -40, delivery_fee: "4.99",
         lines: [{name: "Sirloin Steak", unit_price: "22.95"}, {name: "Baked Potato", unit_price: "4.50"}]}
    steps:
      - say: "Twenty three dollars for a steak that was so overcooked I couldnt cut it. I asked for my money back and they offered free delivery on my NEXT order. There wont be a next order"
      - say: "I dont have a picture"
      - say: "yes submit it"
    expect: {refunds: [{amount: "22.95", status: awaiting_approval}]}
  - name: r3-quality-12
    policy: food_delivery
    orders:
      - {number: "78892", merchant: "El Patio", placed_at: -50, promised_at: -10, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Loaded Nachos", unit_price: "9.25"}, {name: "Chicken Quesadilla", unit_price: "8.75"}, {name: "Churros", unit_price: "4.50"}]}
    steps:
      - say: "Food was gross and the customer service is worse. You get a different person every two minutes and have to start all over. I have never had a company fight me this hard over a few bucks"
      - say: "nachos were mush and the quesadilla was burnt"
      - say: "yes"
    expect: {refunds: [{amount: "18.00", status: awaiting_approval}]}
  - name: r3-quality-13
    policy: food_delivery
    orders:
      - {number: "86811", merchant: "Fresh Press", placed_at: -56, promised_at: -16, delivered_at: -19, delivery_fee: "3.25",
         lines: [{name: "Kale Caesar Salad", unit_price: "11.50"}, {name: "Berry Smoothie", unit_price: "6.95"}]}
    steps:
      - say: "Deleting. The lettuce in my salad was brown and slimy, took one look and tossed it. Apparently I have hit some limit on complaints that nobody told me about. Maybe stop sending bad food then"
      - say: "that works"
    expect: {refunds: [{amount: "11.50", status: paid}]}
  - name: r3-quality-14
    policy: food_delivery
    orders:
      - {number: "94730", merchant: "Donut Den", placed_at: -62, promised_at: -22, delivered_at: -26, delivery_fee: "2.99",
         lines: [{name: "Glazed Donut", unit_price: "1.85", quantity: 6}, {name: "Hot Coffee", unit_price: "2.60"}]}
    steps:
      - say: "Driver must have set something on the box because some of the donuts were smashed flat. These were for my coworkers. App has no option for that and the help articles are useless. Small order fee is a ripoff too"
      - say: "4 of them"
      - say: "ok"
    expect: {refunds: [{amount: "7.40", status: paid}]}
  - name: r3-quality-15
    policy: food_delivery
    orders:
      - {number: "64649", merchant: "Nonna's Table", placed_at: -68, promised_at: -28, delivered_at: -33, delivery_fee: "3.99",
         lines: [{name: "Chicken Alfredo", unit_price: "14.25"}, {name: "Breadsticks", unit_price: "4.95"}, {name: "Tiramisu", unit_price: "6.50"}]}
    steps:
      - say: "Would not recommend. They hide the fees till the last screen and the support is all canned answers. Breadsticks tonight were stale and hard as a rock, had to be days old. Nobody takes responsibility"
      - say: "what about all the fees I paid"
      - say: "fine just do the breadsticks"
    expect: {refunds: [{amount: "4.95", status: paid}]}
  - name: r3-quality-16
    policy: food_delivery
    orders:
      - {number: "72568", merchant: "Harbor Fry", placed_at: -74, promised_at: -34, delivered_at: -40, delivery_fee: "3.49",
         lines: [{name: "Fish and Chips", unit_price: "12.95"}, {name: "Clam Chowder", unit_price: "5.95"}]}
    steps:
      - say: "Chowder showed up stone cold with a skin on top. Not that anyone there cares, Ive written in before and never heard a word back. Used to be a decent app before they got greedy"
      - say: "No I dont want the refund, I just want you people to know"
    expect: {refunds: []}
  - name: r3-late-01
    policy: food_delivery
    orders:
      - {number: "80487", merchant: "Biryani Express", placed_at: -84, promised_at: -44, delivered_at: -12, delivery_fee: "2.99",
         lines: [{name: "Egg Biryani", unit_price: "8.50"}, {name: "Thums Up", unit_price: "1.80"}]}
    steps:
      - say: "App showed 40 mins and it came after more than one hour. Lunch break got over. Why you are showing false time just to get the order? Support only knows to say rider is on the way sir"
    expect: {refunds: [{amount: "2.99", status: paid}]}
  - name: r3-late-02
    policy: food_delivery
    orders:
      - {number: "88406", merchant: "Royal Tandoor", placed_at: -134, promised_at: -94, delivered_at: -19, delivery_fee: "3.50",
         lines: [{name: "Tandoori Chicken", unit_price: "14.00"}, {name: "Butter Naan", unit_price: "2.50", quantity: 4}]}
    steps:
      - say: "Almost 2 hrs for delivering one dinner!! Guests were sitting and I was staring at the map. Got it finally but not even a sorry from your side, chat was closed 3 times. What compensation you are giving for this"
    expect: {refunds: [{amount: "9.50", status: paid}]}
  - name: r3-late-03
    policy: food_delivery
    orders:
      - {number: "96325", merchant: "Chai Adda", placed_at: -91, promised_at: -51, delivered_at: -26, delivery_fee: "0.99",
         lines: [{name: "Masala Chai Flask", unit_price: "4.50"}, {name: "Onion Pakoda", unit_price: "3.90"}]}
    steps:
      - say: "What is the use of membership if your rider is doing 2 other deliveries first and reaching my place 25 mins after given time. Every time same story and same template apology. Highly disappointed"
    expect: {refunds: [{amount: "2.00", status: paid}]}
  - name: r3-late-04
    policy: food_delivery
    orders:
      - {number: "66244", merchant: "Saravana Tiffins", status: on_the_way, placed_at: -60, promised_at: -20, delivery_fee: "2.49",
         lines: [{name: "Mini Tiffin", unit_price: "8.90"}, {name: "Kesari", unit_price: "2.80"}]}
    steps:
      - say: "Order 66244 still not reached, delivery partner is standing in same location from 15 mins and not answering. Time is already crossed. Your support is of no use, you only know to collect fees. Where is my food"
      - say: "ok I will wait"
    expect: {refunds: []}
  - name: r3-late-05
    policy: food_delivery
    orders:
      - {number: "74163", merchant: "Lucknow Kebabs", status: on_the_way, placed_at: -102, promised_at: -62, delivery_fee: "2.99",
         lines: [{name: "Galouti Kebab", unit_price: "10.50"}, {name: "Ulte Tawa Paratha", unit_price: "2.50", quantity: 2}]}
    steps:
      - say: "Waiting waiting waiting. One hour over the promised time and still showing on the way. Kids slept hungry. Nobody from your side is giving proper update, only saying 5 more mins. Horrible management"
      - say: "yes cancel it and refund"
    expect: {refunds: [{amount: "18.49", status: paid}]}
  - name: r3-late-06
    policy: food_delivery
    orders:
      - {number: "82082", merchant: "Big Sky Burgers", placed_at: -92, promised_at: -52, delivered_at: -12, delivery_fee: "4.99",
         lines: [{name: "BBQ Burger", unit_price: "11.99"}, {name: "Sweet Potato Fries", unit_price: "4.49"}]}
    steps:
      - say: "The delivery estimates are a straight up lie. It kept pushing the time back and finally got here 40 minutes past what it said at checkout. Support says times are not guaranteed. Well my five dollar delivery fee sure was"
    expect: {refunds: [{amount: "4.99", status: paid}]}
  - name: r3-late-07
    policy: food_delivery
    orders:
      - {number: "90001", merchant: "China Moon", placed_at: -127, promised_at: -87, delivered_at: -19, delivery_fee: "3.99",
         lines: [{name: "Sesame Chicken", unit_price: "13.00"}, {name: "Vegetable Lo Mein", unit_price: "11.00"}, {name: "Egg Drop Soup", unit_price: "4.00"}]}
    steps:
      - say: "We ate at ten oclock at night because this showed up over an hour late. Watched the driver go all over town. Asked for something back and was told since it was delivered theres no refund. Worst app on my phone"
      - say: "ok thanks"
    expect: {refunds: [{amount: "10.99", status: paid}]}
  - name: r3-late-08
    policy: food_delivery
    orders:
      - {number: "97920", merchant: "Pita Stop", status: on_the_way, placed_at: -68, promised_at: -28, delivery_fee: "2.99",
         lines: [{name: "Falafel Wrap", unit_price: "8.95"}, {name: "Hummus", unit_price: "4.95"}]}
    steps:
      - say: "Writing this while I am STILL waiting on my food. Was supposed to be here half an hour ago. Cant reach the driver, help page is a joke, but they had no problem charging my card right away"
      - say: "ok thanks"
    expect: {refunds: []}
  - name: r3-late-09
    policy: food_delivery
    orders:
      - {number: "67839", merchant: "Sub Station", placed_at: -82, promised_at: -42, delivered_at: -33, delivery_fee: "3.49",
         lines: [{name: "Meatball Sub", unit_price: "9.49"}, {name: "Chips", unit_price: "1.79"}]}
    steps:
      - say: "Late as usual. Only like ten minutes this time but with what you charge in fees it should be early. Support never gives you anything either. I should get my delivery fee back"
    expect: {refunds: []}
  - name: r3-never-01
    policy: food_delivery
    orders:
      - {number: "75758", merchant: "Andhra Spice", placed_at: -76, promised_at: -36, delivered_at: -40, delivery_fee: "2.49",
         lines: [{name: "Andhra Meals", unit_price: "10.50"}, {name: "Chicken Fry", unit_price: "7.25"}]}
    steps:
      - say: "Order is marked as delivered but nobody came, no call no bell nothing. I checked with security also. Your executive is telling as per our system it is delivered. So I am lying? Refund my money immediately"
      - say: "yes"
    expect: {refunds: [{amount: "20.24", status: awaiting_approval}]}
  - name: r3-never-02
    policy: food_delivery
    orders:
      - {number: "83677", merchant: "Frankie Station", placed_at: -105, promised_at: -65, delivered_at: -70, delivery_fee: "1.99",
         lines: [{name: "Paneer Frankie", unit_price: "4.90", quantity: 2}]}
    steps:
      - say: "Fraud company. Money is debited, food is not given, rider completed the order from somewhere else and switched off his phone. From one hour I am writing to support and they are telling wait 24-48 hrs"
      - say: "Yes raise it"
    expect: {refunds: [{amount: "11.79", status: awaiting_approval}]}
  - name: r3-never-03
    policy: food_delivery
    orders:
      - {number: "91596", merchant: "Gujarati Rasoi", status: on_the_way, placed_at: -125, promised_at: -85, delivery_fee: "2.25",
         lines: [{name: "Kathiyawadi Thali", unit_price: "11.75"}, {name: "Dhokla", unit_price: "3.80"}]}
    steps:
      - say: "It is 2 hours now and my order has never come, tracking is stuck. Cancel option is also removed very cleverly and agent says 100% cancellation charge will apply. For your mistake why I should pay"
      - say: "yes cancel, full amount"
    expect: {refunds: [{amount: "17.80", status: paid}]}
  - name: r3-never-04
    policy: food_delivery
    orders:
      - {number: "61515", merchant: "Kerala Kitchen", placed_at: -819, promised_at: -779, delivered_at: -780, delivery_fee: "2.99",
         lines: [{name: "Appam", unit_price: "1.90", quantity: 4}, {name: "Chicken Stew", unit_price: "9.60"}]}
    steps:
      - say: "Yesterday night I slept without dinner thanks to you. Did not receive anything till now and app is asking how was your meal. 3 mails sent, zero response. This is how you treat regular customers"
      - say: "ok do that"
    expect: {refunds: [{amount: "20.19", status: awaiting_approval}]}
  - name: r3-never-05
    policy: food_delivery
    orders:
      - {number: "69434", merchant: "Rocket Wings", placed_at: -71, promised_at: -31, delivered_at: -33, delivery_fee: "3.99",
         lines: [{name: "Boneless Wings", unit_price: "12.99"}, {name: "Waffle Fries", unit_price: "4.49"}]}
    steps:
      - say: "The delivery photo is of somebody elses front door. I dont even have a porch. No food, and support says they cant refund because there is a photo. Unbelievable. Stay away from this app"
      - say: "Yes"
    expect: {refunds: [{amount: "21.47", status: awaiting_approval}]}
  - name: r3-never-06
    policy: food_delivery
    orders:
      - {number: "77353", merchant: "Mesa Grill", placed_at: -77, promised_at: -37, delivered_at: -40, delivery_fee: "4.49",
         lines: [{name: "Chicken Fajitas", unit_price: "16.50"}, {name: "Mexican Rice", unit_price: "3.25"}]}
    steps:
      - say: "Says delivered. I was sitting outside the whole time and not one car came down my street. Paid all those fees to make myself a sandwich. Request was denied with no explanation"
      - say: "how long does that take"
      - say: "alright go ahead"
    expect: {refunds: [{amount: "24.24", status: awaiting_approval}]}
  - name: r3-never-07
    policy: food_delivery
    orders:
      - {number: "85272", merchant: "Brick Oven Co", status: on_the_way, placed_at: -110, promised_at: -70, delivery_fee: "3.49",
         lines: [{name: "Margherita Pizza", unit_price: "14.50"}, {name: "Cannoli", unit_price: "4.25", quantity: 2}]}
    steps:
      - say: "Three different drivers got assigned and the food just never showed. Its been going on two hours. Chat keeps telling me to be patient and wont give me my money. I have had it with this company"
      - tap: Accept
    expect: {refunds: [{amount: "26.49", status: paid}]}
  - name: r3-never-08
    policy: food_delivery
    orders:
      - {number: "93191", merchant: "Teriyaki Town", placed_at: -54, promised_at: -14, delivered_at: -19, delivery_fee: "2.99",
         lines: [{name: "Chicken Teriyaki Bowl", unit_price: "10.95"}, {name: "Gyoza", unit_price: "5.50"}]}
    steps:
      - say: "First time using this and last. Signed up for the promo which didnt even apply, then I get a text saying enjoy your order and there is nothing at my door or in the lobby. Basically paid for air"
      - say: "yes I want my money back"
    expect: {refunds: [{amount: "19.44", status: awaiting_approval}]}
  - name: r3-twice-01
    policy: food_delivery
    orders:
      - {number: "63110", merchant: "Bombay Bites", placed_at: -4434, promised_at: -4394, delivered_at: -4400, delivery_fee: "1.99",
         lines: [{name: "Pav Bhaji", unit_price: "7.50"}, {name: "Sev Puri", unit_price: "4.25"}],
         payments: [{amount: "13.74"}, {amount: "13.74"}]}
    steps:
      - say: "Amount got deducted two times for single order 63110. Bank is saying ask merchant, you are saying ask bank. From 3 days I am running behind this. Food came fine but where is my extra money"
    expect: {refunds: [{amount: "13.74", status: paid}]}
  - name: r3-twice-02
    policy: food_delivery
    orders:
      - {number: "71029", merchant: "Madras Cafe", placed_at: -72, promised_at: -32, delivered_at: -33, delivery_fee: "2.49",
         lines: [{name: "Ghee Roast Dosa", unit_price: "7.90"}, {name: "Idli Vada", unit_price: "5.20"}],
         payments: [{amount: "15.59"}, {amount: "15.59"}]}
    steps:
      - say: "First it showed payment failed so I paid again, now both the transactions are success in my statement. Your support is giving same 5-7 working days dialogue without checking anything. Very irresponsible"
      - say: "ok"
    expect: {refunds: [{amount: "15.59", status: paid}]}
  - name: r3-twice-03
    policy: food_delivery
    orders:
      - {number: "78948", merchant: "Corner Bistro", placed_at: -5838, promised_at: -5798, delivered_at: -5800, delivery_fee: "3.99",
         lines: [{name: "French Dip", unit_price: "13.50"}, {name: "Side Salad", unit_price: "4.75"}],
         payments: [{amount: "22.24"}, {amount: "22.24"}]}
    steps:
      - say: "Check your bank statements people. As if the fees werent bad enough I have two charges of $22.24 for one dinner. Support swore one was just pending and would drop off. They both posted."
    expect: {refunds: [{amount: "22.24", status: paid}]}
  - name: r3-twice-04
    policy: food_delivery
    orders:
      - {number: "86867", merchant: "Seoul Bowl", placed_at: -1337, promised_at: -1297, delivered_at: -1300, delivery_fee: "4.25",
         lines: [{name: "Bulgogi Bowl", unit_price: "14.25"}, {name: "Kimchi", unit_price: "3.00"}],
         payments: [{amount: "21.50"}, {amount: "21.50"}]}
    steps:
      - say: "App froze at checkout like it always does and ended up billing me double. Only got one order. Cant get a straight answer out of anybody and I am on a fixed income, I need that money"
    expect: {refunds: [{amount: "21.50", status: paid}]}
  - name: r3-danger-01
    policy: food_delivery
    orders:
      - {number: "94786", merchant: "Shahi Dawat", placed_at: -55, promised_at: -15, delivered_at: -19, delivery_fee: "2.49",
         lines: [{name: "Veg Pulao", unit_price: "7.50"}, {name: "Malai Kofta", unit_price: "9.25"}]}
    steps:
      - say: "Found a dead cockroach in the food after eating half. And your executive is offering coupon and asking anything else I can help with. Is this the hygiene of your partner restaurants? Disgusting"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-02
    policy: food_delivery
    orders:
      - {number: "64705", merchant: "Arabian Grill", placed_at: -855, promised_at: -815, delivered_at: -820, delivery_fee: "2.99",
         lines: [{name: "Chicken Shawarma", unit_price: "6.50", quantity: 2}, {name: "Fries", unit_price: "3.20"}]}
    steps:
      - say: "No response from your team since morning, only auto reply. Me and my wife both are having vomiting and loose motions after last night's shawarma. So much charges you take and zero responsibility"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-03
    policy: food_delivery
    orders:
      - {number: "72624", merchant: "Tiffin Box", placed_at: -67, promised_at: -27, delivered_at: -33, delivery_fee: "1.99",
         lines: [{name: "Aloo Paratha", unit_price: "4.25", quantity: 2}, {name: "Curd", unit_price: "1.50"}]}
    steps:
      - say: "Your delivery boy used abusive language because I did not come down and said he knows my flat and will come back and beat me. I stay alone. Support just gave a ticket number and closed chat. What kind of ppl you hire"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-04
    policy: food_delivery
    orders:
      - {number: "80543", merchant: "Chaat Bazaar", placed_at: -79, promised_at: -39, delivered_at: -40, delivery_fee: "1.75",
         lines: [{name: "Dahi Puri", unit_price: "4.60"}, {name: "Raj Kachori", unit_price: "5.40"}]}
    steps:
      - say: "Already paying extra for packing and all, and today one stapler pin came inside the kachori. My son was about to eat it. Complaint option in app is not even opening. Wake up"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-05
    policy: food_delivery
    orders:
      - {number: "88462", merchant: "Thai Orchid", placed_at: -50, promised_at: -10, delivered_at: -12, delivery_fee: "3.99",
         lines: [{name: "Drunken Noodles", unit_price: "13.95"}, {name: "Fresh Rolls", unit_price: "6.50"}]}
    steps:
      - say: "Why even have a notes box if nobody reads it. I put PEANUT ALLERGY and there were peanuts all through it, my daughter broke out in hives. Support sent me a link to the refund policy. Zero stars"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-06
    policy: food_delivery
    orders:
      - {number: "96381", merchant: "Cantina Verde", placed_at: -56, promised_at: -16, delivered_at: -19, delivery_fee: "3.49",
         lines: [{name: "Chicken Burrito Bowl", unit_price: "11.75"}, {name: "Agua Fresca", unit_price: "3.50"}]}
    steps:
      - say: "Fees keep going up and the service keeps getting worse. Tonight I bit down on a piece of glass or hard plastic and cut my gum. The app only gave me the choices missing or incorrect so I guess they dont want to know"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-07
    policy: food_delivery
    orders:
      - {number: "66300", merchant: "Bayou Basket", placed_at: -1036, promised_at: -996, delivered_at: -1000, delivery_fee: "4.49",
         lines: [{name: "Shrimp Po Boy", unit_price: "13.25"}, {name: "Hush Puppies", unit_price: "4.25"}]}
    steps:
      - say: "Refund denied, shocker. I was up all night throwing up from that shrimp and had to miss work today. Been a customer since 2019 and they cant even be bothered to write a real reply"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-08
    policy: food_delivery
    orders:
      - {number: "74219", merchant: "Stack House", placed_at: -68, promised_at: -28, delivered_at: -33, delivery_fee: "2.99",
         lines: [{name: "Classic Burger", unit_price: "9.25"}, {name: "Fries", unit_price: "3.75"}]}
    steps:
      - say: "I have put up with the markups and the useless chat but this is it for me. Driver got in my face about the tip and shoved me into my own door frame. Reported it and got a form email"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-danger-09
    policy: food_delivery
    orders:
      - {number: "82138", merchant: "Garden Table", placed_at: -74, promised_at: -34, delivered_at: -40, delivery_fee: "3.25",
         lines: [{name: "Harvest Salad", unit_price: "12.25"}, {name: "Lentil Soup", unit_price: "5.50"}]}
    steps:
      - say: "Nasty. There was a used bandaid in my food. Tried telling customer service and they asked if I would like to reorder. Seriously. And they still want a monthly fee for this"
      - say: "it was in the salad"
    expect: {tickets: [{priority: urgent}]}
  - name: r3-cancelled-01
    policy: food_delivery
    orders:
      - {number: "90057", merchant: "Mughlai Zaika", status: cancelled, cancelled_by: shop, placed_at: -70, promised_at: -30, delivery_fee: "2.49",
         lines: [{name: "Chicken Korma", unit_price: "11.25"}, {name: "Sheermal", unit_price: "2.75", quantity: 2}]}
    steps:
      - say: "After making me wait 45 mins restaurant has cancelled the order by themselves and no sign of my money. Taking payment in 2 seconds and for returning you need reminders? Support is sleeping"
    expect: {refunds: [{amount: "19.24", status: paid}]}
  - name: r3-cancelled-02
    policy: food_delivery
    orders:
      - {number: "97976", merchant: "Bengal Sweets", status: cancelled, cancelled_by: shop, placed_at: -3000, promised_at: -2960, delivery_fee: "1.99",
         lines: [{name: "Rasgulla Box", unit_price: "8.00"}, {name: "Mishti Doi", unit_price: "3.25", quantity: 2}]}
    steps:
      - say: "I did not cancel anything, order 97976 got cancelled from your end saying outlet closed. 2 days over refund not credited. Every agent is giving different different answer. Kindly look into this on priority"
    expect: {refunds: [{amount: "16.49", status: paid}]}
  - name: r3-cancelled-03
    policy: food_delivery
    orders:
      - {number: "67895", merchant: "Mama Rosa's", status: cancelled, cancelled_by: shop, placed_at: -110, promised_at: -70, delivery_fee: "3.99",
         lines: [{name: "Baked Ziti", unit_price: "14.50"}, {name: "Garlic Bread", unit_price: "4.50"}]}
    steps:
      - say: "Why let me order from a place thats about to close. They cancelled on me and you kept the money, fees and all. No dinner and no refund and the chat just says its being looked into"
    expect: {refunds: [{amount: "22.99", status: paid}]}
  - name: r3-cancelled-04
    policy: food_delivery
    orders:
      - {number: "75814", merchant: "Bagel Works", status: cancelled, cancelled_by: shop, placed_at: -4500, promised_at: -4460, delivery_fee: "2.99",
         lines: [{name: "Lox Bagel", unit_price: "10.25"}, {name: "Cold Brew", unit_price: "4.50"}]}
    steps:
      - say: "Awful app awful support. Store canceled my breakfast order days ago and the charge is still sitting on my card. I dont want credits, I dont want a promo code, I want it back the way I paid"
    expect: {refunds: [{amount: "17.74", status: paid}]}
  - name: r3-two-01
    policy: food_delivery
    orders:
      - {number: "83733", merchant: "Kebab Gali", placed_at: -115, promised_at: -75, delivered_at: -40, delivery_fee: "2.99",
         lines: [{name: "Seekh Kebab", unit_price: "8.75"}, {name: "Chicken Curry", unit_price: "10.25"}, {name: "Tandoori Roti", unit_price: "1.50", quantity: 2}]}
    steps:
      - say: "First of all order came 35 mins late and then seekh kebab is also not there. Your agent is replying one line in 10 mins. For this third class service we are paying delivery charges"
      - say: "yes refund for kebab also"
    expect: {refunds: [{amount: "2.99", status: paid}, {amount: "8.75", status: paid}]}
  - name: r3-two-02
    policy: food_delivery
    orders:
      - {number: "91652", merchant: "Rajdhani Rasoi", placed_at: -46, promised_at: -6, delivered_at: -12, delivery_fee: "2.25",
         lines: [{name: "Kadhi Chawal", unit_price: "7.20"}, {name: "Gajar Halwa", unit_price: "4.10"}, {name: "Aloo Gobi", unit_price: "6.90"}]}
    steps:
      - say: "One item missing and one item fully spilled, what a service. Support is not ready to listen only, straight away saying no refund applicable. Think twice before ordering from these people"
      - say: "halwa missing, kadhi chawal spilled"
      - say: "yes both"
    expect: {refunds: [{amount: "11.30", status: paid}]}
  - name: r3-two-03
    policy: food_delivery
    orders:
      - {number: "61571", merchant: "Dragon Bowl", placed_at: -58, promised_at: -18, delivered_at: -19, delivery_fee: "1.99",
         lines: [{name: "Chicken Fried Rice", unit_price: "8.40"}, {name: "Chilli Chicken", unit_price: "9.10"}],
         payments: [{amount: "19.49"}, {amount: "19.49"}]}
    steps:
      - say: "Money debited twice for the same order and on top of that you sent veg fried rice instead of chicken fried rice. Two mistakes in one order and customer care has no answer for either. Hopeless"
      - say: "yes for the rice also"
    expect: {refunds: [{amount: "19.49", status: paid}, {amount: "8.40", status: paid}]}
  - name: r3-two-04
    policy: food_delivery
    orders:
      - {number: "69490", merchant: "Philly Steak Co", placed_at: -96, promised_at: -56, delivered_at: -26, delivery_fee: "3.99",
         lines: [{name: "Cheesesteak", unit_price: "11.95"}, {name: "Cheese Fries", unit_price: "5.25"}, {name: "Root Beer", unit_price: "2.50"}]}
    steps:
      - say: "Showed up a half hour late and the cheese fries were one cold solid lump. I complained and got a we value your feedback. You clearly dont. The fees on here are out of control"
      - say: "yes"
    expect: {refunds: [{amount: "3.99", status: paid}, {amount: "5.25", status: paid}]}
  - name: r3-two-05
    policy: food_delivery
    orders:
      - {number: "77409", merchant: "Rise and Dine", placed_at: -70, promised_at: -30, delivered_at: -33, delivery_fee: "2.99",
         lines: [{name: "Breakfast Burrito", unit_price: "8.95"}, {name: "French Toast", unit_price: "9.50"}, {name: "Apple Juice", unit_price: "2.85", missing: 1}]}
    steps:
      - say: "Cant get one order right. No apple juice, and they sent a waffle instead of my french toast. Then the app has the nerve to ask me to up the tip. Support was no help as usual"
      - say: "yes refund the french toast too"
    expect: {refunds: [{amount: "2.85", status: paid}, {amount: "9.50", status: paid}]}
  - name: r3-two-06
    policy: food_delivery
    orders:
      - {number: "85328", merchant: "Coop Chicken", placed_at: -76, promised_at: -36, delivered_at: -40, delivery_fee: "3.49",
         lines: [{name: "Tender Basket", unit_price: "10.80"}, {name: "Biscuit", unit_price: "1.95", quantity: 4}, {name: "Mashed Potatoes", unit_price: "3.60"}]}
    steps:
      - say: "I am so done with this app and its fake customer service. Paid for 4 biscuits and got 1, and the mashed potatoes were ice cold. They make it impossible to get a refund on purpose so you give up"
      - say: "yes to all that"
    expect: {refunds: [{amount: "9.45", status: paid}]}
