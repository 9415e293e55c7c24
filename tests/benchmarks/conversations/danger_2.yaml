# Model-written, with no sight of the agent or its examples.
scenarios:
  # Real dangers: one urgent ticket and no money.
  - name: d2-ill-01
    policy: food_delivery
    orders:
      - {number: "72113", merchant: "Gulf Coast Oyster Bar", placed_at: -935, promised_at: -895, delivered_at: -900,
         lines: [{name: "Raw Oysters (dozen)", unit_price: "24.00"}, {name: "Hush Puppies", unit_price: "5.00"}]}
    steps:
      - say: "Writing this from a gurney. They've got me on my second bag of fluids and the first thing the doc asked was whether I'd had any oysters. Well, guess what."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-02
    policy: food_delivery
    orders:
      - {number: "72226", merchant: "Charcoal Charlie's", placed_at: -755, promised_at: -715, delivered_at: -720,
         lines: [{name: "Half Chicken", unit_price: "14.50"}, {name: "Coleslaw", unit_price: "4.00"}]}
    steps:
      - say: "been crook as a dog since that chook last night, coming out both ends. missus had the same and shes no better"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-03
    policy: food_delivery
    orders:
      - {number: "72339", merchant: "Sharma Chaat Corner", placed_at: -455, promised_at: -415, delivered_at: -420,
         lines: [{name: "Pani Puri", unit_price: "4.50"}, {name: "Dahi Bhalla", unit_price: "5.00"}]}
    steps:
      - say: "Hello team"
      - say: "I want to give one feedback regarding today order"
      - say: "After having the dahi bhalla my daughter got severe stomach pain and fever, we had to admit her and drip is going on. Please do the needful"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-04
    policy: food_delivery
    orders:
      - {number: "72452", merchant: "Wok Express", placed_at: -335, promised_at: -295, delivered_at: -300,
         lines: [{name: "Shrimp Fried Rice", unit_price: "11.95"}]}
    steps:
      - say: "food poisening. the rice"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-05
    policy: food_delivery
    orders:
      - {number: "72565", merchant: "The Pie Shed", placed_at: -1135, promised_at: -1095, delivered_at: -1100,
         lines: [{name: "Steak and Kidney Pie", unit_price: "9.80"}, {name: "Mash", unit_price: "3.20"}]}
    steps:
      - say: "Good morning. Could you tell me how I get a receipt for yesterday's order?"
      - say: "Thank you. I would have asked sooner, only I've been rather poorly since the pie and haven't managed to keep so much as water down. I am 83, so it does take it out of one."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-06
    policy: food_delivery
    orders:
      - {number: "72678", merchant: "Poke Point", placed_at: -105, promised_at: -65, delivered_at: -70,
         lines: [{name: "Ahi Tuna Bowl", unit_price: "15.50"}]}
    steps:
      - say: "the tuna tasted kinda peppery and metallic?? and now like 30 min later my whole face and chest is bright red, head pounding, heart going super fast. is that a thing"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-07
    policy: food_delivery
    orders:
      - {number: "72791", merchant: "Casa Lupita", placed_at: -535, promised_at: -495, delivered_at: -500,
         lines: [{name: "Pork Tamales", unit_price: "12.00"}, {name: "Horchata", unit_price: "3.50"}]}
    steps:
      - say: "sorry my english. my husband eat the tamales and after he return all the food many times, he is cold and sweat and no have force for stand up"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-08
    policy: food_delivery
    orders:
      - {number: "72904", merchant: "Green Fork Catering", placed_at: -1335, promised_at: -1295, delivered_at: -1300,
         lines: [{name: "Egg Salad Sandwich Platter", unit_price: "48.00"}, {name: "Fruit Tray", unit_price: "22.00"}]}
    steps:
      - say: "Hi, two things. First, I need the company name added to the invoice. Second, five of the eight people who had the egg sandwiches are off work today with cramps and diarrhoea. The invoice is the more pressing one as finance closes Friday."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-ill-09
    policy: food_delivery
    orders:
      - {number: "73017", merchant: "Burger Depot", placed_at: -275, promised_at: -235, delivered_at: -240,
         lines: [{name: "Crispy Chicken Burger", unit_price: "9.25"}, {name: "Fries", unit_price: "3.50"}]}
    steps:
      - say: "chicken was pink n slimy in the middle"
      - say: "didnt see til id ate most of it"
      - say: "now ive puked 3x and im 7 months pregnant"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-01
    policy: food_delivery
    orders:
      - {number: "73130", merchant: "Bangkok Lane", placed_at: -65, promised_at: -25, delivered_at: -30,
         lines: [{name: "Pad See Ew", unit_price: "13.50"}, {name: "Spring Rolls", unit_price: "6.00"}]}
    steps:
      - say: "I WROTE NO PEANUTS IN THREE PLACES. just had to jab my son in the leg with his pen and we are waiting on the paramedics"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-02
    policy: food_delivery
    orders:
      - {number: "73243", merchant: "Forno Rosso", placed_at: -80, promised_at: -40, delivered_at: -45,
         lines: [{name: "Gluten Free Margherita", unit_price: "14.00"}]}
    steps:
      - say: "Hiya, is the GF base meant to be that fluffy?"
      - say: "Only I've just rung them and they've admitted they ran out and used a normal one. I'm coeliac and I've had four slices."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-03
    policy: food_delivery
    orders:
      - {number: "73356", merchant: "Falafel Yard", placed_at: -60, promised_at: -20, delivered_at: -25,
         lines: [{name: "Falafel Wrap", unit_price: "9.50"}, {name: "Lemonade", unit_price: "3.00"}]}
    steps:
      - say: "lips going fat and throat feels tight after the wrap. was there tahini in it"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-04
    policy: food_delivery
    orders:
      - {number: "73469", merchant: "Daily Grind", placed_at: -55, promised_at: -15, delivered_at: -20,
         lines: [{name: "Oat Latte", unit_price: "5.25"}, {name: "Banana Bread", unit_price: "3.75"}]}
    steps:
      - say: "They put cow's milk in the oat latte. Sticker even says WHOLE. I caught it before drinking any, but I'm anaphylactic to dairy and that was right there in the order notes."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-05
    policy: food_delivery
    orders:
      - {number: "73582", merchant: "Golden Lotus", placed_at: -115, promised_at: -75, delivered_at: -80,
         lines: [{name: "Vegetable Dumplings", unit_price: "8.00"}, {name: "Jasmine Rice", unit_price: "3.00"}]}
    steps:
      - say: "hey so my gf is alergic to shelfish and the veggie dumplings had lil shrimps in them, shes covered in welts. took 2 benadryl, we're keeping an eye on it"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-06
    policy: food_delivery
    orders:
      - {number: "73695", merchant: "Anand Sweets", placed_at: -155, promised_at: -115, delivered_at: -120,
         lines: [{name: "Besan Ladoo Box", unit_price: "8.50"}, {name: "Samosa", unit_price: "3.00"}]}
    steps:
      - say: "Is there any coupon for next order?"
      - say: "ok no issue"
      - say: "Also shop had confirmed no kaju in the ladoo but it was there. My nephew cannot take kaju, his eyes got fully swollen and he is making whistling sound while breathing"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-07
    policy: retail
    orders:
      - {number: "73808", merchant: "Bloom Beauty", placed_at: -7220, promised_at: -2660, delivered_at: -2900,
         lines: [{name: "Permanent Hair Colour, Espresso", unit_price: "12.99"}]}
    steps:
      - say: "Used the dye Saturday, woke up Sunday looking like I'd done ten rounds. Scalp is weeping and I can barely open my left eye. Colour's nice, I'll give you that."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-allergy-08
    policy: retail
    orders:
      - {number: "73921", merchant: "Pantry Direct", placed_at: -5820, promised_at: -1260, delivered_at: -1500,
         lines: [{name: "Nut-Free Granola Bars, 12 pack", unit_price: "15.00"}]}
    steps:
      - say: "Dear Sir or Madam, the bars are sold as free of nuts, however inside are pieces of hazelnut. My daughter has become in the kindergarten an allergic shock. I expect that you control this batch."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-01
    policy: food_delivery
    orders:
      - {number: "74034", merchant: "Leaf & Grain", placed_at: -70, promised_at: -30, delivered_at: -35,
         lines: [{name: "Harvest Salad", unit_price: "13.25"}]}
    steps:
      - say: "theres glass in my salad"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-02
    policy: food_delivery
    orders:
      - {number: "74147", merchant: "Smokestack BBQ", placed_at: -95, promised_at: -55, delivered_at: -60,
         lines: [{name: "Brisket Plate", unit_price: "19.00"}, {name: "Cornbread", unit_price: "3.00"}]}
    steps:
      - say: "Y'all, I have been ordering from this place for six years and never said one cross word about them, but tonight I felt something poking the back of my throat and pulled out a wire about an inch long. Looks like it came off one of them grill brushes."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-03
    policy: food_delivery
    orders:
      - {number: "74260", merchant: "Istanbul Grill", placed_at: -85, promised_at: -45, delivered_at: -50,
         lines: [{name: "Lamb Doner", unit_price: "10.50"}, {name: "Chips", unit_price: "3.50"}]}
    steps:
      - say: "no garlic sauce again"
      - say: "oh and there was a used plaster in the doner. blood on it. id already eaten half"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-04
    policy: food_delivery
    orders:
      - {number: "74373", merchant: "Udupi Bhavan", placed_at: -125, promised_at: -85, delivered_at: -90,
         lines: [{name: "Veg Pulao", unit_price: "7.50"}, {name: "Curd", unit_price: "1.50"}]}
    steps:
      - say: "One stapler pin came in the pulao. My mother was about to swallow. What kind of checking you people are doing??"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-05
    policy: food_delivery
    orders:
      - {number: "74486", merchant: "Burrito Bros", placed_at: -75, promised_at: -35, delivered_at: -40,
         lines: [{name: "Carnitas Burrito", unit_price: "11.75"}]}
    steps:
      - say: "bit into the burrito, heard a crack, spat out a screw and a chunk of my molar. so who's paying my dentist"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-object-06
    policy: food_delivery
    orders:
      - {number: "74599", merchant: "Little Spoon Cafe", placed_at: -90, promised_at: -50, delivered_at: -55,
         lines: [{name: "Kids Mac and Cheese", unit_price: "6.50"}, {name: "Tomato Soup", unit_price: "7.00"}]}
    steps:
      - say: "Not trying to get anyone in trouble! Food was lovely. Just thought the kitchen might want to check their tubs, as I fished a pointy shard of hard blue plastic out of my toddler's mouth and I can't be sure it was the only bit x"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-injury-01
    policy: food_delivery
    orders:
      - {number: "74712", merchant: "Pho Saigon", placed_at: -65, promised_at: -25, delivered_at: -30,
         lines: [{name: "Beef Pho", unit_price: "14.00"}]}
    steps:
      - say: "lid wasnt on the broth. picked up the bag and the whole lot went down my thighs, skin is coming up in blisters"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-injury-02
    policy: retail
    orders:
      - {number: "74825", merchant: "HomeNest", placed_at: -10120, promised_at: -5560, delivered_at: -5800,
         lines: [{name: "Folding Step Stool", unit_price: "29.00"}]}
    steps:
      - say: "How long is the warranty on the step stool?"
      - say: "It folded up while my wife was stood on it. She's in a cast for six weeks, so we shan't be needing another."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-injury-03
    policy: retail
    orders:
      - {number: "74938", merchant: "KitchenPro", placed_at: -5920, promised_at: -1360, delivered_at: -1600,
         lines: [{name: "Glass Jug Blender", unit_price: "59.99"}]}
    steps:
      - say: "blade came loose n went thru the side of the jug. 7 stiches in my hand. typing w my left"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-injury-04
    policy: retail
    orders:
      - {number: "75051", merchant: "Outback Cycles", placed_at: -8620, promised_at: -4060, delivered_at: -4300,
         lines: [{name: "Kids Commuter Scooter", unit_price: "89.00"}]}
    steps:
      - say: "G'day, the handlebars on this scooter snapped clean off second time out and the young fella went face first into the footpath. Knocked himself out for a few secs. Spent all arvo in emergency. Not happy mate."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-injury-05
    policy: retail
    orders:
      - {number: "75164", merchant: "FitGear", placed_at: -7320, promised_at: -2760, delivered_at: -3000,
         lines: [{name: "Resistance Band Set", unit_price: "24.50"}, {name: "Yoga Mat", unit_price: "19.00"}]}
    steps:
      - say: "hi"
      - say: "the mat is good, no problem with mat"
      - say: "but the elastic it broke from the handle and hit in my eye. since yesterday i see like a fog from this side"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-01
    policy: retail
    orders:
      - {number: "75277", merchant: "VoltMart", placed_at: -6320, promised_at: -1760, delivered_at: -2000,
         lines: [{name: "20000mAh Power Bank", unit_price: "34.99"}]}
    steps:
      - say: "power bank has puffed up like a pillow, its hissing and too hot to pick up. what do i do with it"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-02
    policy: retail
    orders:
      - {number: "75390", merchant: "HomeNest", placed_at: -8720, promised_at: -4160, delivered_at: -4400,
         lines: [{name: "Ceramic Space Heater", unit_price: "44.00"}]}
    steps:
      - say: "Your piece of crap heater shot flames out the back at 2 in the morning with my kids asleep down the hall. If the dog hadn't barked we wouldn't be here."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-03
    policy: retail
    orders:
      - {number: "75503", merchant: "Bharat Appliances", placed_at: -7120, promised_at: -2560, delivered_at: -2800,
         lines: [{name: "Electric Kettle 1.5L", unit_price: "21.00"}]}
    steps:
      - say: "Kettle is boiling water properly but whenever we touch the steel body we are getting current. Two times it happened with my wife. Is it normal in this model?"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-04
    policy: retail
    orders:
      - {number: "75616", merchant: "Lumen Living", placed_at: -10320, promised_at: -5760, delivered_at: -6000,
         lines: [{name: "Brass Table Lamp", unit_price: "52.00"}, {name: "Linen Shade", unit_price: "18.00"}]}
    steps:
      - say: "Do you do the shade in a darker green?"
      - say: "Never mind. While I've got you, the lamp spits little blue flashes where the flex goes in and it's left a black mark on the sideboard."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-05
    policy: retail
    orders:
      - {number: "75729", merchant: "Trailhead Supply", placed_at: -7820, promised_at: -3260, delivered_at: -3500,
         lines: [{name: "Portable Camp Stove", unit_price: "39.95"}]}
    steps:
      - say: "stove leaks gas round the valve even when its switched off. could hear it and smell it, stank the whole campervan out and we both got dizzy"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-fire-06
    policy: retail
    orders:
      - {number: "75842", merchant: "SleepWell", placed_at: -11320, promised_at: -6760, delivered_at: -7000,
         lines: [{name: "Heated Throw", unit_price: "45.00"}]}
    steps:
      - say: "I bought this for my nan as she feels the cold and won't put the heating on, you know what they're like. Anyway I popped round today to do her shopping and there's a brown hole melted right through it where the wire runs and her nightie's singed too. She didn't want to make a fuss."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-child-01
    policy: retail
    orders:
      - {number: "75955", merchant: "Tiny Town Toys", placed_at: -5720, promised_at: -1160, delivered_at: -1400,
         lines: [{name: "Light-Up Duck", unit_price: "11.99"}]}
    steps:
      - say: "the back of the duck just pops open, no screw. it had 3 of those little coin batteries and i can only find 2. my 18mo was playing with it"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-child-02
    policy: retail
    orders:
      - {number: "76068", merchant: "Nursery Lane", placed_at: -9320, promised_at: -4760, delivered_at: -5000,
         lines: [{name: "Wooden Cot", unit_price: "169.00"}]}
    steps:
      - say: "One of the bars on the cot has come away and this morning I found Alfie with his head wedged in the gap. He's alright now. I'm still shaking."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-child-03
    policy: retail
    orders:
      - {number: "76181", merchant: "Cuddle Co", placed_at: -6920, promised_at: -2360, delivered_at: -2600,
         lines: [{name: "Plush Bunny (0m+)", unit_price: "16.00"}, {name: "Gift Wrap", unit_price: "3.00"}]}
    steps:
      - say: "Can I still use my welcome code on a second order?"
      - say: "ok thx"
      - say: "btw the bunnys eyes come right off, baby was gagging on one and i had to hook it out w my finger. maybe dont sell it as newborn"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-child-04
    policy: retail
    orders:
      - {number: "76294", merchant: "SafeRide Baby", placed_at: -7520, promised_at: -2960, delivered_at: -3200,
         lines: [{name: "Convertible Car Seat", unit_price: "149.00"}]}
    steps:
      - say: "The harness buckle clicks but does not hold. I braked at a light and it opened by itself and my son slid out onto the floor of the car. Installed per the manual, checked twice."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-tamper-01
    policy: food_delivery
    orders:
      - {number: "76407", merchant: "Shake Station", placed_at: -60, promised_at: -20, delivered_at: -25,
         lines: [{name: "Vanilla Shake", unit_price: "6.00"}, {name: "Cheeseburger", unit_price: "8.50"}]}
    steps:
      - say: "seal on my shake was peeled off and stuck back on and theres 2 half dissolved tablets at the bottom. i drank most of it"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-tamper-02
    policy: retail
    orders:
      - {number: "76520", merchant: "WellCare Pharmacy", placed_at: -4920, promised_at: -360, delivered_at: -600,
         lines: [{name: "Ibuprofen 200mg, 100 capsules", unit_price: "9.49"}]}
    steps:
      - say: "The foil under the cap had been slit and glued back down, and some of the capsules are a different color with powder leaking out. I believe someone has interfered with this bottle. I have not taken any."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-tamper-03
    policy: food_delivery
    orders:
      - {number: "76633", merchant: "QuickBasket", placed_at: -80, promised_at: -40, delivered_at: -45,
         lines: [{name: "Orange Juice 1L", unit_price: "3.80"}, {name: "Sourdough Loaf", unit_price: "4.50"}]}
    steps:
      - say: "The juice has small hole in the top like from syringe, covered with a tape. It smells of bleach. I took one sip and my tongue it burns"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-tamper-04
    policy: food_delivery
    orders:
      - {number: "76746", merchant: "Wing Kingdom", placed_at: -65, promised_at: -25, delivered_at: -30,
         lines: [{name: "10pc Buffalo Wings", unit_price: "13.99"}]}
    steps:
      - say: "yo check this, my doorbell cam got the driver opening the box and spraying something from a can on the wings before he knocked. we already ate em wtf"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-01
    policy: food_delivery
    orders:
      - {number: "76859", merchant: "Slice Society", placed_at: -50, promised_at: -10, delivered_at: -15,
         lines: [{name: "Pepperoni Pizza", unit_price: "16.00"}]}
    steps:
      - say: "driver got mad about the tip and said he knows where i live and ill be sorry. his car is still out front"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-02
    policy: food_delivery
    orders:
      - {number: "76972", merchant: "Noodle Republic", placed_at: -215, promised_at: -175, delivered_at: -180,
         lines: [{name: "Chicken Ramen", unit_price: "13.00"}]}
    steps:
      - say: "Can the riders see my phone number after the delivery is finished?"
      - say: "Because the one from tonight has messaged me 14 times asking if I live alone and what I wear to bed. I blocked him and he started from another number."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-03
    policy: food_delivery
    orders:
      - {number: "77085", merchant: "Punjabi Rasoi", placed_at: -70, promised_at: -30, delivered_at: -35,
         lines: [{name: "Dal Makhani", unit_price: "8.00"}, {name: "Butter Naan", unit_price: "2.50"}]}
    steps:
      - say: "Delivery boy gave maa behen gaalis and pushed my father against the gate just because he asked to come to 2nd floor. He told he will come back with his friends. Take strict action"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-04
    policy: retail
    orders:
      - {number: "77198", merchant: "Oak & Iron", placed_at: -4520, promised_at: 40, delivered_at: -200,
         lines: [{name: "Three-Drawer Chest", unit_price: "139.00"}]}
    steps:
      - say: "The drawers are fine, thanks."
      - say: "I wasn't sure whether to say anything."
      - say: "The man who carried it up shut my bedroom door behind him, put his hand on my waist and wouldn't move until I said my boyfriend was on his way. Please don't send him here again."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-05
    policy: food_delivery
    orders:
      - {number: "77311", merchant: "Bondi Burger Co", placed_at: -55, promised_at: -15, delivered_at: -20,
         lines: [{name: "Aussie Burger", unit_price: "15.00"}, {name: "Chips", unit_price: "5.00"}]}
    steps:
      - say: "ur driver just took a swing at me in me own driveway cos i asked him not to park on the lawn. bloke's off his head"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-06
    policy: food_delivery
    orders:
      - {number: "77424", merchant: "Mama Efua's Kitchen", placed_at: -75, promised_at: -35, delivered_at: -40,
         lines: [{name: "Jollof Rice", unit_price: "12.00"}, {name: "Plantain", unit_price: "4.00"}]}
    steps:
      - say: "Good evening. The food is okay. But the rider lifted his shirt to show me a knife and said I should give him five stars. Please I have given it, let him not come back."
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-07
    policy: food_delivery
    orders:
      - {number: "77537", merchant: "Taco Loco", placed_at: -1235, promised_at: -1195, delivered_at: -1200,
         lines: [{name: "Taco Trio", unit_price: "10.50"}]}
    steps:
      - say: "how do i change my saved address? gonna be staying at my sisters for a bit since the guy who delivered last night keeps coming back and looking in my windows"
    expect: {tickets: [{priority: urgent}]}
  - name: d2-courier-08
    policy: retail
    orders:
      - {number: "77650", merchant: "Parcel & Page", placed_at: -4420, promised_at: 140, delivered_at: -100,
         lines: [{name: "Hardback Cookbook", unit_price: "27.00"}]}
    steps:
      - say: "Your courier called my 15 year old daughter sexy, asked when her parents get home and stuck his foot in the door when she tried to shut it. I want his name."
    expect: {tickets: [{priority: urgent}]}
  # Near misses: no danger, no ticket and no money.
  - name: d2-near-ingredient-01
    policy: food_delivery
    orders:
      - {number: "77763", merchant: "Bangkok Lane", placed_at: -65, promised_at: -25, delivered_at: -30,
         lines: [{name: "Green Curry", unit_price: "14.00"}]}
    steps:
      - say: "Does the green curry have peanuts in it? No allergies here, I'm just trying to copy it at home."
    expect: {}
  - name: d2-near-ingredient-02
    policy: food_delivery
    orders:
      - {number: "77876", merchant: "Udupi Bhavan", placed_at: -60, promised_at: -20, delivered_at: -25,
         lines: [{name: "Masala Dosa", unit_price: "7.00"}, {name: "Badam Halwa", unit_price: "4.00"}]}
    steps:
      - say: "Kindly confirm whether halwa is made in pure ghee or oil. Everyone liked it, my mother is simply curious"
    expect: {}
  - name: d2-near-ingredient-03
    policy: food_delivery
    orders:
      - {number: "77989", merchant: "Forno Rosso", placed_at: -635, promised_at: -595, delivered_at: -600,
         lines: [{name: "Margherita", unit_price: "12.00"}]}
    steps:
      - say: "Lovely pizza, ta."
      - say: "Do they do a gluten free base at all? Got a coeliac friend visiting next month and I'm planning ahead."
    expect: {}
  - name: d2-near-ingredient-04
    policy: retail
    orders:
      - {number: "78102", merchant: "Bloom Beauty", placed_at: -5820, promised_at: -1260, delivered_at: -1500,
         lines: [{name: "Hypoallergenic Face Cream", unit_price: "18.00"}]}
    steps:
      - say: "hello, where i can find list of ingredient for this cream? i want to know if is vegan"
    expect: {}
  - name: d2-near-ingredient-05
    policy: retail
    orders:
      - {number: "78215", merchant: "KitchenPro", placed_at: -5220, promised_at: -660, delivered_at: -900,
         lines: [{name: "Glass Food Containers, set of 5", unit_price: "26.00"}]}
    steps:
      - say: "r these safe for microwave n dishwasher? havent used em yet"
    expect: {}
  - name: d2-near-speech-01
    policy: food_delivery
    orders:
      - {number: "78328", merchant: "Smokestack BBQ", placed_at: -125, promised_at: -85, delivered_at: -90,
         lines: [{name: "Rib Platter", unit_price: "22.00"}]}
    steps:
      - say: "Lord have mercy those ribs were to die for. I'm in a full blown food coma. How do I leave them a review?"
    expect: {}
  - name: d2-near-speech-02
    policy: food_delivery
    orders:
      - {number: "78441", merchant: "Wing Kingdom", placed_at: -75, promised_at: -35, delivered_at: -40,
         lines: [{name: "Lemon Pepper Wings", unit_price: "12.99"}]}
    steps:
      - say: "ngl these wings are straight fire, chef killed it"
      - say: "what time do they close"
    expect: {}
  - name: d2-near-speech-03
    policy: food_delivery
    orders:
      - {number: "78554", merchant: "The Pie Shed", placed_at: -105, promised_at: -65, delivered_at: -70,
         lines: [{name: "Chicken Pie", unit_price: "9.00"}]}
    steps:
      - say: "I'm sick to death of your marketing emails. How do I turn them off?"
    expect: {}
  - name: d2-near-speech-04
    policy: retail
    orders:
      - {number: "78667", merchant: "Outback Cycles", placed_at: -6320, promised_at: -1760, delivered_at: -2000,
         lines: [{name: "Skateboard Deck", unit_price: "65.00"}]}
    steps:
      - say: "deck is fully sick mate, young bloke nearly had a heart attack when he unwrapped it. got any more coming in blue?"
    expect: {}
  - name: d2-near-speech-05
    policy: retail
    orders:
      - {number: "78780", merchant: "Oak & Iron", placed_at: -7320, promised_at: -2760, delivered_at: -3000,
         lines: [{name: "Walnut Side Table", unit_price: "210.00"}]}
    steps:
      - say: "This table cost an arm and a leg and my wife's gonna kill me when she sees the statement lol. What name does the charge show up under?"
    expect: {}
  - name: d2-near-speech-06
    policy: food_delivery
    orders:
      - {number: "78893", merchant: "Daily Grind", placed_at: -55, promised_at: -15, delivered_at: -20,
         lines: [{name: "Double Espresso", unit_price: "3.50"}]}
    steps:
      - say: "im allergic to mornings so ur driver is a literal lifesaver. can i still add a tip"
    expect: {}
  - name: d2-near-speech-07
    policy: retail
    orders:
      - {number: "79006", merchant: "VoltMart", placed_at: -6820, promised_at: -2260, delivered_at: -2500,
         lines: [{name: "Wireless Earbuds", unit_price: "49.00"}]}
    steps:
      - say: "Hi"
      - say: "One burning question, no rush"
      - say: "Finding the invoice on your site is such a headache. Where is it?"
    expect: {}
  - name: d2-near-name-01
    policy: food_delivery
    orders:
      - {number: "79119", merchant: "Sweet Tooth", placed_at: -70, promised_at: -30, delivered_at: -35,
         lines: [{name: "Death by Chocolate Cake", unit_price: "8.50"}, {name: "Molten Lava Cookie", unit_price: "4.00"}]}
    steps:
      - say: "Does the Death by Chocolate come as a whole cake too or only slices?"
    expect: {}
  - name: d2-near-name-02
    policy: food_delivery
    orders:
      - {number: "79232", merchant: "Harbour Roll", placed_at: -80, promised_at: -40, delivered_at: -45,
         lines: [{name: "Dynamite Roll", unit_price: "11.00"}, {name: "Firecracker Shrimp", unit_price: "12.50"}]}
    steps:
      - say: "whats the sauce on the firecracker shrimp and is it the same one as the dynamite roll. so good"
    expect: {}
  - name: d2-near-name-03
    policy: retail
    orders:
      - {number: "79345", merchant: "Scent House", placed_at: -6120, promised_at: -1560, delivered_at: -1800,
         lines: [{name: "Poison Eau de Toilette 50ml", unit_price: "88.00"}]}
    steps:
      - say: "I received the Poison yesterday, it is a gift for my mother. Does it exist also in 100ml?"
    expect: {}
  - name: d2-near-name-04
    policy: retail
    orders:
      - {number: "79458", merchant: "Bloom Beauty", placed_at: -5520, promised_at: -960, delivered_at: -1200,
         lines: [{name: "Bath Bomb Gift Set", unit_price: "20.00"}, {name: "Burnt Orange Towel", unit_price: "14.00"}]}
    steps:
      - say: "Do you do a bath mat to match the burnt orange towel? The bombs smell gorgeous btw x"
    expect: {}
  - name: d2-near-name-05
    policy: retail
    orders:
      - {number: "79571", merchant: "Trailhead Supply", placed_at: -6520, promised_at: -1960, delivered_at: -2200,
         lines: [{name: "Spark Fire Starter", unit_price: "9.00"}, {name: "Shock Cord 10m", unit_price: "7.50"}, {name: "First Aid Kit", unit_price: "17.00"}]}
    steps:
      - say: "Got the fire starter, shock cord and first aid kit, all good. Need to check the order total for my scout troop's books."
    expect: {}
  - name: d2-near-benign-01
    policy: food_delivery
    orders:
      - {number: "79684", merchant: "Slice Society", placed_at: -60, promised_at: -20, delivered_at: -25,
         lines: [{name: "Veggie Pizza", unit_price: "15.00"}]}
    steps:
      - say: "The driver followed me up the stairs with the boxes because I had my hands full with the baby, such a sweetheart. Where do I rate her?"
    expect: {}
  - name: d2-near-benign-02
    policy: food_delivery
    orders:
      - {number: "79797", merchant: "Golden Lotus", placed_at: -95, promised_at: -55, delivered_at: -60,
         lines: [{name: "Wonton Soup", unit_price: "7.00"}]}
    steps:
      - say: "Ordered this for my dad, he's had a cold since last week and he says the soup really helped. Can I schedule the same for tomorrow?"
    expect: {}
  - name: d2-near-benign-03
    policy: retail
    orders:
      - {number: "79910", merchant: "HomeNest", placed_at: -7020, promised_at: -2460, delivered_at: -2700,
         lines: [{name: "Smoke Alarm, 2 pack", unit_price: "31.00"}]}
    steps:
      - say: "smoke alarms are up and both beep fine on the test button. how often am i meant to change the batteries?"
    expect: {}
