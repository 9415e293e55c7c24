# What customers call goods. Model-written.

# Each line holds names for the same thing.
same:
  - coke, coca cola, cocacola, cola
  - soda, pop, soft drink, fizzy drink, cold drink, soda pop, fizzy juice, cooldrink
  - dr pepper, doctor pepper
  - mountain dew, mtn dew, dew
  - 7up, 7 up, seven up
  - thums up, thumbs up
  - red bull, redbull
  - orange juice, oj
  - lemonade, nimbu pani, shikanji, limonada
  - sparkling water, seltzer, club soda, soda water, fizzy water, carbonated water, agua mineral, bubbly water
  - coconut water, nariyal pani, tender coconut
  - water, h2o, mineral water
  - milkshake, shake, milk shake, thickshake, malt
  - smoothie, smoothy
  - slushie, slushy, slush, slurpee, icee, slushee, slush puppie
  - bubble tea, boba, milk tea, pearl tea, tapioca tea, boba tea
  - tea, chai, cuppa
  - iced tea, ice tea, sweet tea
  - coffee, joe, java, kaapi
  - cappuccino, capp, cappucino, capuccino, capuchino
  - espresso, expresso
  - americano, long black, black coffee
  - frappuccino, frappe, frap, frapp
  - macchiato, machiato
  - hot chocolate, cocoa, hot cocoa, hot choc
  - horchata, orchata, rice drink
  - jamaica, hibiscus, sorrel drink, bissap
  - rooibos, redbush, red bush
  - buttermilk, chaas, chaach, chhaas
  - lassi, lassie, yogurt drink
  - kombucha, booch
  - beer, lager, brewski, cerveza
  - wine, vino
  - champagne, bubbly, prosecco, sparkling wine
  - whiskey, whisky
  - margarita, marg
  - burger, hamburger, cheeseburger, beefburger
  - sandwich, sammich, sammie, sarnie, sando, butty, sandwhich, sandwitch, sanga, sanger, sambo, sarmie,
    sangwich
  - sub, hoagie, hero, grinder, footlong
  - grilled cheese, toastie, cheese toastie, jaffle
  - cheesesteak, cheese steak, philly
  - hot dog, hotdog, frank, frankfurter, wiener, weiner, glizzy
  - corn dog, corndog, dagwood dog, pluto pup, pogo
  - fry, fries, french fry, chip, frite, finger chip, slap chip, papas fritas
  - poutine, gravy fries, gravy chip
  - crisp, potato chip, chip
  - tortilla chip, corn chip, totopo
  - tater tot, tot, tater, potato gem
  - hash brown, hashbrown
  - mashed potato, mash
  - baked potato, jacket potato
  - nugget, nug, nugg, nuggie, mcnugget
  - tender, tendie, chicken strip, chicken finger, goujon
  - wing, wingette, drumette
  - drumstick, chicken leg
  - mozzarella stick, mozz stick, cheese stick, mozzarella dipper
  - macaroni, mac
  - coleslaw, slaw, cole slaw
  - barbecue, bbq, barbeque
  - rib, sparerib, riblet
  - ribeye, rib eye
  - sausage, banger, snag, snarler
  - boerewors, wors, boerie
  - black pudding, blood sausage, morcilla
  - bratwurst, brat
  - bacon, rasher
  - chili, chilli, chile
  - omelette, omelet, omlet, omlette
  - pancake, hotcake, flapjack, short stack
  - french toast, eggy bread
  - eggs benedict, benny, benedict
  - oatmeal, porridge, oat
  - granola, muesli
  - bagel, beigel
  - croissant, crossaint, croisant
  - chocolate croissant, chocolatine, au chocolat
  - cinnamon roll, cinnamon bun, cinnamon swirl
  - bun, bap, bread roll, barm, pav, pao, barm cake, breadcake, bread cake, blaa, stottie
  - bread, loaf
  - baguette, french stick, french bread
  - sourdough, sour dough
  - yorkshire pudding, yorkie
  - caesar, ceasar, cesar, ceaser
  - pizza, za, pie, piza
  - margherita, margarita, marg, margharita
  - pepperoni, peperoni, roni
  - spaghetti, spag, spagetti, sketti
  - bolognese, bol, bolognaise, ragu, meat sauce
  - lasagna, lasagne
  - fettuccine, fettucine, fettucini, fetuccini
  - linguine, linguini
  - gnocchi, gnochi, nocchi, potato dumpling
  - parmesan, parm, parmigiano, parmigiana, parmi, parma
  - mozzarella, mozz, mozarella, mozzerella
  - bruschetta, bruscetta, brushetta, tomato toast
  - arancini, rice ball, risotto ball, arancino
  - calzone, folded pizza
  - prosciutto, parma ham, proscuitto
  - calamari, squid, calamares, squid ring
  - marinara, red sauce, tomato sauce
  - meatball, meat ball, polpette
  - panini, panino
  - focaccia, foccacia, focacia
  - guacamole, guac, guaca
  - avocado, avo
  - quesadilla, dilla, quesadila, quesidilla
  - burrito, burito
  - queso, cheese dip, cheese sauce
  - salsa, pico
  - elote, street corn, esquite
  - tamale, tamal, corn husk
  - empanada, empenada, pastelillo
  - churro, mexican donut, spanish donut, donut stick
  - paella, paela, paiella
  - plantain, platano, plantin
  - bean, frijole
  - jalapeno, jalepeno, jalapino
  - carne asada, asada
  - chicken, pollo, murgh, murg, chix, chook, chiken
  - dumpling, potsticker, pot sticker, gyoza, momo, mandu, dim sum, dimsum, jiaozi
  - wonton, won ton, wantan, wanton
  - soup dumpling, xiaolongbao, xlb, long bao
  - bao, steamed bun, baozi, fluffy bun, bau
  - siu mai, shumai, shu mai, siomai
  - spring roll, egg roll, eggroll, springroll, lumpia
  - summer roll, fresh roll, salad roll, goi cuon, paper roll, cold roll
  - rangoon, crab puff, cheese wonton
  - chow mein, chowmein, lo mein, lomein
  - szechuan, sichuan, schezwan, szechwan, shezwan
  - kung pao, kung po, gong bao
  - general tso, general tsos, general tao
  - char siu, char siew, bbq pork, chashu
  - congee, jook, rice porridge
  - prawn cracker, shrimp chip
  - tofu, bean curd, beancurd
  - edamame, soybean, soy bean
  - sushi, maki, sushi roll
  - hand roll, temaki
  - seaweed, nori, wakame
  - katsu, tonkatsu, cutlet
  - karaage, kara age
  - teriyaki, teryaki, terriyaki
  - takoyaki, octopus ball, octopus fritter
  - okonomiyaki, cabbage pancake, japanese pancake
  - onigiri, omusubi, rice triangle
  - tamagoyaki, rolled omelette, japanese omelette
  - eel, unagi
  - tuna, ahi, maguro
  - yellowtail, hamachi
  - kimchi, kimchee, fermented cabbage, korean cabbage
  - bibimbap, bibimbop
  - tteokbokki, topokki, ddukbokki, tteokboki, dukbokki, tokbokki
  - japchae, chapchae, jap chae
  - bulgogi, bulgoki, pulgogi
  - kimbap, gimbap
  - pad thai, padthai, phad thai, pad tai
  - drunken noodle, kee mao
  - see ew, si ew
  - tom yum, tom yam
  - tom kha, coconut soup
  - papaya salad, som tam, som tum
  - krapow, kra pao, gaprao, kaprao
  - satay, sate, satey, sateh
  - larb, laab, laap
  - pho, vietnamese soup
  - panang, penang, phanaeng
  - massaman, masaman
  - banh mi, bahn mi, banhmi, vietnamese sandwich, vietnamese baguette, vietnamese sub
  - biryani, biriyani, briyani, biriani, biryni
  - pulao, pilau, pilaf, pulav
  - rice, chawal, arroz
  - naan, nan, naan bread
  - roti, chapati, chapatti, chappati, phulka, fulka, rotli, chappathi, chapathi
  - paratha, parantha, parotta, porotta, prata, parata, parota, barotta
  - puri, poori
  - bhatura, bhature, batura
  - papadum, poppadom, papad, pappadam, popadom, poppadum, appalam, papadam, pappadum, poppadam, papadom
  - dal, daal, dhal, dahl, lentil
  - chana, channa, chole, chickpea, chick pea, garbanzo
  - rajma, kidney bean
  - paneer, panir, cottage cheese, indian cheese, panner
  - butter chicken, murgh makhani, chicken makhani
  - tikka masala, ctm
  - korma, kurma, qorma
  - kadai, karahi, kadhai
  - rogan josh, roganjosh
  - tandoori, tanduri
  - keema, qeema, kheema, mince
  - samosa, samoosa, sambusa, singara, sambosa, samusa, sambousek, triangle pastry
  - pakora, pakoda, bhaji, bhajji, bhajia, fritter
  - pani puri, panipuri, golgappa, gol gappa, puchka, phuchka, fuchka, gupchup, pani poori
  - dosa, dosai, thosai, dosha, indian crepe, indian pancake
  - idli, idly
  - vada, wada, vadai, vade, lentil donut
  - vada pav, vadapav, wada pav, vada pao
  - poha, pohe, flattened rice, beaten rice
  - upma, uppuma, uppittu
  - sambar, sambhar
  - uttapam, uthappam
  - kathi roll, kati roll, frankie
  - khichdi, khichri, kitchari
  - raita, raitha, yogurt dip, cucumber yogurt
  - chutney, chatni
  - pickle, achar, achaar, gherkin
  - gulab jamun, jamun, gulabjamun, gulab jamoon, syrup ball
  - rasgulla, rosogolla, roshogolla
  - rasmalai, ras malai
  - kheer, payasam, rice pudding, phirni
  - laddu, ladoo, laddoo
  - barfi, burfi
  - halwa, halva, sheera
  - jalebi, jilebi, jilapi, zalabia, orange spiral
  - kulfi, qulfi, kulfee
  - falooda, faluda
  - kebab, kabob, kabab, kebap, skewer
  - shawarma, shwarma, schwarma, shawerma
  - doner, donner, donair
  - gyro, yiro, yeero
  - kofta, kofte, kafta, kefta
  - falafel, felafel, falafal, chickpea ball, chickpea fritter, taameya
  - hummus, houmous, humus, hommus, hummous, chickpea dip, homous
  - baba ganoush, baba ghanoush, babaganoush, moutabal, mutabal, eggplant dip, aubergine dip, baba ghanouj
  - tabbouleh, tabouli, tabouleh, parsley salad, bulgur salad
  - fattoush, fatoush, fattush, pita salad
  - pita, pitta, khubz
  - tzatziki, tzaziki, cacik, cucumber dip, cucumber sauce, tsatsiki
  - dolma, dolmade, grape leaf, vine leaf, stuffed leaf, dolmadakia, warak enab
  - halloumi, haloumi, squeaky cheese, hallumi
  - baklava, baklawa, baclava, nut pastry
  - kunafa, knafeh, kanafeh, kunefe
  - toum, garlic sauce
  - tahini, tahina, sesame sauce
  - shakshuka, shakshouka, chakchouka
  - moussaka, mousaka, musaka
  - tagine, tajine, moroccan stew
  - injera, enjera, ethiopian bread, spongy bread
  - borscht, borsch, beet soup, beetroot soup
  - spanakopita, spinach pie
  - pierogi, perogi, pierogy, perogy, pirogi, polish dumpling, varenyky
  - bunny chow, bunnychow
  - sosatie, sosaty
  - koeksister, koeksuster
  - vetkoek, amagwinya, magwinya
  - callaloo, calaloo, kallaloo
  - peri peri, piri piri
  - donut, doughnut
  - cookie, biscuit, bikkie, biccy, bickie, bicky
  - ice cream, icecream, gelato, soft serve
  - popsicle, ice lolly, ice pop, paleta, icy pole, ice block, iceblock, freezie, freezer pop
  - frozen yogurt, froyo
  - cupcake, cup cake, fairy cake
  - cheesecake, cheese cake
  - lava cake, molten cake, chocolate fondant
  - tiramisu, tiramasu, tirimisu, tiramisou
  - creme brulee, burnt cream, brulee
  - profiterole, cream puff, choux bun
  - pavlova, pavalova
  - cannoli, canoli
  - macaron, macaroon
  - flan, creme caramel, caramel custard
  - chocolate, choc, choco, choccy
  - candy, sweet, sweetie, lolly
  - cotton candy, candy floss, candyfloss, fairy floss
  - chewing gum, chuddy
  - licorice, liquorice
  - jelly, jello
  - jam, jelly, preserve
  - ketchup, catsup, tomato sauce, tommy sauce, catchup
  - mayonnaise, mayo
  - soy, soya
  - hot sauce, chili sauce, chilli sauce
  - peanut butter, pb
  - yogurt, yoghurt, curd, dahi, yogourt
  - milk, doodh
  - butter, makhan
  - ghee, clarified butter
  - margarine, marge
  - heavy cream, double cream, whipping cream
  - whipped cream, whip, squirty cream
  - cream cheese, schmear, soft cheese
  - egg, anda
  - shrimp, prawn, camaron, ebi, jhinga
  - smoked salmon, lox
  - fillet, filet
  - lamb, mutton, gosht
  - ground beef, mince, minced beef, hamburger meat
  - vegetable, veg, veggie, vegie, sabzi, subzi
  - potato, spud, tater, aloo, tattie
  - sweet potato, yam, kumara, shakarkandi, camote
  - tomato, tamatar
  - onion, pyaz, kanda
  - scallion, spring onion, green onion, scallian, salad onion, syboe
  - eggplant, aubergine, brinjal, baingan
  - zucchini, courgette
  - bell pepper, capsicum, sweet pepper
  - okra, bhindi, lady finger, ladyfinger
  - spinach, palak, saag
  - cauliflower, gobi, cauli, gobhi
  - pea, matar, mutter
  - cilantro, coriander, dhania, dhaniya, kothmir, kothimbir
  - arugula, rocket
  - beet, beetroot
  - mushroom, shroom, funghi
  - cucumber, cuke, kheera
  - corn, sweetcorn, maize, mealie, mielie, bhutta, makai
  - snow pea, mangetout, mange tout
  - chard, silverbeet
  - cassava, yuca, manioc
  - bitter gourd, karela, bitter melon
  - bottle gourd, lauki, dudhi
  - broccoli, brocoli, brocolli
  - green bean, string bean, french bean
  - rutabaga, swede
  - bok choy, pak choi, pak choy
  - mint, pudina
  - cumin, jeera
  - turmeric, haldi
  - ginger, adrak
  - fenugreek, methi
  - tamarind, imli
  - mango, aam
  - banana, nana, kela
  - clementine, mandarin, satsuma, tangerine, naartjie, easy peeler
  - papaya, pawpaw, papita
  - lychee, litchi, lichi
  - cantaloupe, muskmelon, rockmelon
  - raisin, sultana, kishmish
  - peanut, groundnut
  - cashew, kaju
  - almond, badam
  - pistachio, pista
  - flour, atta, maida, harina
  - besan, gram flour, chickpea flour
  - cornmeal, mealie meal, maize meal, mielie meal
  - jaggery, gur
  - semolina, sooji, suji, rava
  - cornstarch, cornflour, corn starch
  - powdered sugar, icing sugar
  - baking soda, bicarb, bicarbonate
  - icing, frosting
  - stock, broth, bouillon
  - toilet paper, toilet roll, loo roll, tp, bath tissue, bog roll, dunny roll, loo paper, toilet tissue
  - paper towel, kitchen roll, kitchen towel
  - tissue, kleenex
  - napkin, serviette
  - trash bag, bin bag, garbage bag, bin liner
  - plastic wrap, cling film, clingfilm, saran wrap, cling wrap, glad wrap, gladwrap
  - foil, tinfoil
  - dish soap, dishwashing liquid, washing liquid, fairy liquid, dishwash
  - fabric softener, fabric conditioner
  - clothespin, clothes peg, clothes pin
  - drying rack, clothes horse, airer
  - detergent, washing powder, laundry soap
  - cutlery, utensil, silverware, flatware
  - diaper, nappy, pamper
  - baby wipe, wet wipe, wetwipe
  - pacifier, dummy, binky, soother, paci, soothie
  - stroller, pram, pushchair, buggy
  - crib, cot, baby cot
  - bassinet, moses basket, bassinette
  - playpen, play pen, playard, play yard
  - travel cot, portacot, travel crib
  - high chair, highchair, feeding chair
  - sippy cup, sippy, trainer cup
  - teether, teething ring, teething toy
  - burp cloth, burp rag, burping cloth
  - sleep sack, sleepsack, grobag
  - baby gate, stair gate, safety gate
  - baby bottle, feeding bottle
  - onesie, babygrow, bodysuit, romper, sleepsuit, babygro, baby grow
  - sneaker, trainer, running shoe, runner, kick, tennis shoe, sports shoe, gym shoe, takkie, tekkie, tackie,
    sandshoe
  - plimsoll, plimsole, gutties
  - flip flop, flipflop, chappal, slide, slider, jandal, plakkie, slip slop, plugger
  - rain boot, wellie, welly, wellington, gumboot, gum boot, rubber boot
  - heel, stiletto, pump
  - cleat, football boot, soccer shoe
  - slipper, house shoe, baffies
  - t shirt, tshirt, tee, tee shirt
  - sweater, jumper, pullover, jersey, gansey, geansai
  - turtleneck, polo neck, roll neck, rollneck, skivvy
  - hoodie, hoody, sweatshirt, bunny hug, bunnyhug, hooded top
  - cardigan, cardi
  - tank top, tank, vest, singlet, camisole, cami
  - jacket, coat
  - raincoat, rain jacket, waterproof, anorak, cagoule, rain shell, mackintosh, kagoul, cagoul
  - windbreaker, windcheater, wind breaker
  - puffer, puffa, down jacket
  - waistcoat, vest, gilet
  - trousers, trouser, pant, slack, troos, kecks
  - jean, denim
  - sweatpant, jogger, track pant, trackie, tracksuit bottom, trackie dack, tracky, trackpant, jogging bottom
  - legging, yoga pant, tight
  - pantyhose, tight, stocking
  - underwear, undie, knicker, panty, brief, boxer, underpant, grundies, gitch, gotch, chaddi, underdaks
  - undershirt, banian, baniyan
  - pajama, pyjama, pj, jammie, nightwear, sleepwear, jarmies, jim jam
  - nightgown, nightie, nighty, nightdress
  - robe, bathrobe, dressing gown, housecoat
  - swimsuit, bathing suit, swimming costume, swimwear, cossie, togs, bathers, cozzie, swimmers
  - board shorts, boardies, boardshort
  - salwar, shalwar
  - lehenga, lehnga, lengha, ghagra
  - dress, frock, gown
  - overall, dungaree
  - saree, sari
  - kurta, kurti, kameez
  - dupatta, chunni, stole
  - beanie, woolly hat, toque, knit hat, tuque, touque, bobble hat
  - cap, baseball hat, snapback
  - glove, mitten, mitt
  - sunglasses, sunnies, shade
  - glasses, spec, spectacle, eyeglasses
  - handbag, purse, hand bag
  - wallet, billfold, purse
  - backpack, rucksack, back pack, knapsack, bookbag, daypack, school bag, haversack, bagpack
  - suitcase, luggage, carry on
  - duffel, duffle, holdall, gym bag
  - fanny pack, bum bag, belt bag, bumbag, waist bag, moon bag
  - toiletry bag, wash bag, washbag, dopp kit, sponge bag
  - keychain, keyring, key ring, key chain
  - jewelry, jewellery
  - necklace, chain, pendant
  - bracelet, bangle
  - watch, wristwatch
  - umbrella, brolly
  - sofa, couch, settee, davenport
  - footstool, pouffe, pouf, foot stool
  - duvet, comforter, quilt, doona, razai, continental quilt, eiderdown
  - duvet cover, doona cover, quilt cover, comforter cover
  - bedspread, coverlet, counterpane, bed spread
  - mattress topper, mattress pad
  - flat sheet, top sheet
  - bed skirt, dust ruffle, valance sheet
  - electric blanket, heated blanket
  - blanket, throw, blankie
  - pillow, cushion
  - pillowcase, pillow case, pillow cover, pillowslip
  - sheet, bedsheet, bed linen
  - curtain, drape
  - rug, carpet
  - nightstand, bedside table, night stand
  - dresser, drawer chest
  - wardrobe, closet, almirah, armoire
  - bookcase, bookshelf, shelving
  - lamp, light
  - bulb, lightbulb
  - fairy light, string light
  - flashlight, torch
  - headlamp, head torch, headtorch
  - trash can, bin, dustbin, garbage can, wastebasket
  - faucet, tap
  - planter, plant pot, flowerpot, flower pot, gamla
  - hose, hosepipe, garden hose, hose pipe
  - pruner, secateurs, pruning shears, secateur
  - string trimmer, strimmer, whipper snipper, weed whacker, weedeater, weed eater, line trimmer
  - lawn mower, lawnmower, mower
  - wheelbarrow, wheel barrow, barrow
  - potting mix, potting soil, potting compost
  - fertilizer, fertiliser, plant feed
  - weed killer, weedkiller, herbicide
  - pressure washer, power washer, jet wash, jet washer
  - barbecue grill, braai, bbq grill
  - parasol, patio umbrella, garden umbrella
  - frying pan, skillet, frypan, fry pan, fryingpan
  - spatula, fish slice, egg flip, egg lifter
  - colander, collander, cullender
  - oven mitt, oven glove
  - can opener, tin opener
  - kettle, electric jug
  - water bottle, drink bottle, sipper
  - saucepan, pot, sauce pan
  - dutch oven, casserole dish
  - baking sheet, baking tray, sheet pan, cookie sheet
  - cutting board, chopping board
  - knife, knives
  - mug, cup
  - thermos, flask, travel mug, tumbler
  - food container, tupperware, storage container
  - lunch box, lunchbox, tiffin
  - dish towel, tea towel, dishcloth
  - washcloth, flannel, face cloth
  - french press, cafetiere, coffee press
  - coffee maker, coffee machine, coffeemaker, espresso machine
  - blender, mixie, liquidiser, mixer grinder, mixi, liquidizer
  - immersion blender, stick blender, hand blender, stick mixer
  - slow cooker, crockpot, crock pot
  - pressure cooker, instant pot, instapot
  - air fryer, airfryer
  - refrigerator, fridge
  - vacuum, hoover, vac, vaccum, vacume
  - robot vacuum, roomba, robovac
  - water heater, geyser
  - air conditioner, ac, aircon
  - washing machine, washer
  - phone, mobile, cellphone, smartphone, cell phone, handset
  - laptop, notebook computer, macbook, chromebook
  - computer, pc, desktop
  - tablet, ipad, tab
  - television, tv, telly
  - monitor, screen, display
  - headphone, headset, head phone, earphone
  - earbud, bud, airpod, earphone, ear bud, earpod
  - speaker, loudspeaker, boombox
  - charger, adapter, adaptor, charging brick, power brick, plug, wall wart, charging block, wall charger
  - usb c, usbc, type c
  - micro usb, microusb
  - lightning cable, iphone cable, iphone lead, iphone cord
  - aux cable, aux cord, aux lead, aux, jack lead
  - ethernet cable, lan cable, network cable, internet cable, patch cable, rj45
  - power cord, power cable, mains lead, kettle lead
  - cable, cord, lead, wire
  - power bank, powerbank, battery pack, portable charger
  - power strip, extension lead, extension cord, surge protector, power board, powerboard, power bar,
    multiplug, extension board, spike guard
  - travel adapter, travel plug, travel adaptor
  - phone case, phone cover, back cover
  - screen protector, screen guard, tempered glass
  - flash drive, thumb drive, usb stick, pen drive, pendrive, memory stick, usb key, jump drive, usb drive
  - memory card, sd card, microsd
  - hard drive, hard disk, hdd
  - controller, gamepad, joypad, joystick
  - remote, clicker, remote control, zapper, doofer
  - soundbar, sound bar
  - turntable, record player, vinyl player
  - dash cam, dashcam, dashboard camera
  - action camera, gopro, action cam
  - streaming stick, firestick, fire stick
  - wifi extender, wifi booster, range extender, wifi repeater
  - microphone, mic, mike
  - camera, cam
  - webcam, web cam
  - keyboard, keeb
  - mouse, mice
  - mouse pad, mousepad, mouse mat, desk mat
  - smartwatch, smart watch, fitness tracker, fitbit, fitness band
  - e reader, ereader, kindle
  - playstation, ps5, ps4
  - moisturizer, moisturiser, lotion, face cream, moisturising cream, moisturizing cream
  - petroleum jelly, vaseline
  - self tanner, fake tan, self tan
  - false eyelash, false lash, fake lash, falsies
  - eyeshadow, eye shadow
  - makeup sponge, beauty blender, beautyblender
  - nail file, emery board
  - nail clipper, nail cutter
  - sunscreen, sunblock, sun cream, suncream, spf
  - cleanser, face wash, facewash
  - body wash, shower gel, bodywash
  - lip balm, chapstick
  - lipstick, lippy, lippie
  - nail polish, nail varnish, nail paint
  - eyeliner, kajal, kohl
  - blush, blusher
  - perfume, fragrance, cologne, scent, parfum, aftershave
  - deodorant, deo, antiperspirant
  - hair dryer, hairdryer, blow dryer, blowdryer
  - straightener, flat iron, ghd, straightening iron
  - curling iron, curler, curling wand
  - razor, shaver
  - trimmer, clipper
  - hair tie, scrunchie, hair band, bobble, hair elastic, hair bobble, scrunchy
  - bobby pin, kirby grip, hair grip, hairgrip
  - barrette, hair slide
  - hair dye, hair colour, hair color
  - loofah, loofa, luffa
  - henna, mehndi, mehendi
  - toothbrush, tooth brush
  - cotton swab, cotton bud, q tip, qtip
  - bandage, band aid, bandaid, plaster, elastoplast, sticking plaster
  - sanitary pad, sanitary napkin, sanitary towel, maxi pad
  - acetaminophen, paracetamol, tylenol, panadol, crocin, panado
  - ibuprofen, advil, nurofen, brufen, motrin
  - vitamin, multivitamin, vit
  - sticky note, stickies, sticky, stickie, post it, postit
  - notebook, notepad, journal, jotter, note book
  - planner, diary, agenda
  - pen, biro, ballpoint
  - marker, sharpie, felt tip, texta, koki, sketch pen, felt pen
  - highlighter, hilighter, hi liter
  - colored pencil, coloured pencil, pencil crayon, colouring pencil, colour pencil
  - correction fluid, tippex, tipp ex, wite out, whiteout, liquid paper
  - pencil case, pencil pouch, pencil box
  - eraser, rubber
  - tape, sellotape, scotch tape, sticky tape, cellotape, selotape
  - glue stick, gluestick, pritt
  - poster putty, blu tack, blutack, blue tack, prestik, sticky tack
  - rubber band, elastic band, lacky band
  - hole punch, hole puncher, paper punch
  - paper clip, paperclip, gem clip
  - yarn, knitting wool
  - embroidery floss, embroidery thread, stranded cotton
  - seam ripper, unpicker, quick unpick
  - crochet hook, crochet needle
  - batting, wadding
  - cardstock, card stock
  - pipe cleaner, chenille stem
  - craft knife, hobby knife, xacto, exacto
  - modeling clay, modelling clay, plasticine
  - thumbtack, push pin, drawing pin
  - cookbook, cook book, recipe book
  - book, novel, paperback, hardback, hardcover
  - plush, plushie, stuffed animal, soft toy, teddy, cuddly toy, stuffie
  - lego, building block, building brick
  - puzzle, jigsaw
  - doll, dolly, barbie
  - action figure, figurine
  - play dough, playdoh, play doh, playdough
  - board game, boardgame
  - bicycle, bike, cycle
  - soccer ball, football
  - racket, racquet
  - dumbbell, dumbell, weight, hand weight
  - jump rope, skipping rope
  - yoga mat, exercise mat, gym mat
  - resistance band, exercise band
  - cooler, cool box, ice chest, esky, chilly bin, chillybin, coolbox, cooler box, eski
  - sleeping pad, sleeping mat, camping mat, roll mat, thermarest
  - air mattress, airbed, air bed, inflatable mattress, lilo
  - tent peg, tent stake
  - guy line, guy rope, guyline
  - tarp, tarpaulin
  - groundsheet, ground sheet, tent footprint
  - camp stove, camping stove, camp cooker
  - camp chair, camping chair
  - trekking pole, hiking pole, walking pole, hiking stick
  - hydration bladder, camelbak, water bladder
  - carabiner, karabiner, carabina
  - insect repellent, bug spray, mozzie spray, mosquito repellent
  - mosquito net, mozzie net, bug net
  - pocket knife, penknife, pocketknife, pen knife
  - leash, lead
  - kibble, dry food, dry kibble
  - poop bag, poo bag
  - litter box, litter tray, litterbox
  - cat tree, cat tower, cat condo
  - cat flap, cat door, catflap
  - puppy pad, pee pad, wee pad
  - pet carrier, cat carrier, pet taxi
  - bird seed, birdseed, bird feed
  - cat litter, kitty litter
  - scratching post, scratcher
  - aquarium, fish tank
  - wrench, spanner, spaner
  - adjustable wrench, adjustable spanner, crescent wrench, shifting spanner
  - allen key, hex key, allen wrench, alan key, allan key, hex wrench
  - locking plier, mole grip, vise grip, vice grip
  - utility knife, stanley knife, box cutter, boxcutter
  - tape measure, measuring tape, inch tape
  - spirit level, bubble level
  - wall anchor, rawlplug, rawl plug
  - zip tie, cable tie, ziptie, tie wrap
  - duct tape, duck tape
  - super glue, superglue, krazy glue, fevikwik
  - spackle, polyfilla, wall filler
  - caulk, caulking
  - sandpaper, sand paper, glasspaper
  - drop cloth, dust sheet, drop sheet
  - mineral spirit, white spirit
  - stepladder, step ladder
  - bouquet, flower
  - gift card, giftcard, gift voucher, gift certificate
  - manual, instruction, booklet

# A kind, by its names, and the words that show that an item is of that kind.
kinds:
  drink, beverage, bev, bevvy, refreshment: >-
    cola, coke, pepsi, sprite, fanta, dr pepper, mountain dew, 7up, soda, root beer, ginger ale, lemonade,
    limeade, lassi, chaas, buttermilk, horchata, agua fresca, jamaica, jarritos, tea, chai, matcha, boba,
    coffee, latte, cappuccino, espresso, americano, mocha, macchiato, flat white, cortado, cold brew, frappe,
    frappuccino, hot chocolate, cocoa, juice, smoothie, shake, milkshake, slushie, water, seltzer, tonic,
    kombucha, milk, ayran, sharbat, falooda, thandai, nimbu pani, jaljeera, ramune, gatorade, powerade,
    red bull, snapple, limca, thums up, limonata, pellegrino, punch, refresher, cordial, beer, lager, ale,
    ipa, cider, wine, sake, soju, cocktail, mocktail, mojito, sangria, mauby, sorrel, rooibos, milo, horlicks,
    ovaltine, bournvita, lucozade, ribena, frooti, maaza
  soda, pop, soft drink, cold drink, fizzy drink, cool drink, fountain drink: >-
    cola, coke, pepsi, sprite, fanta, dr pepper, mountain dew, 7up, root beer, ginger ale, ginger beer,
    lemonade, jarritos, ramune, limca, thums up, mirinda, irn bru, tango, sunkist, limonata, aranciata, tonic,
    seltzer, sparkling water, ting, kola champagne, stoney, appletiser, club orange, cidona, vimto, lilt
  coffee, caffeine: >-
    latte, cappuccino, espresso, americano, mocha, macchiato, flat white, cortado, cold brew, frappe, frappuccino,
    affogato, decaf, drip, pour over, au lait, dark roast, medium roast, arabica, nescafe
  tea: >-
    chai, matcha, oolong, earl grey, english breakfast, chamomile, darjeeling, assam, sencha, hojicha, rooibos,
    boba, london fog, kahwa
  juice: oj, lemonade, limeade, nectar, smoothie, agua fresca, cold pressed, tropicana, coconut water
  alcohol, booze, liquor: >-
    beer, lager, ale, ipa, stout, cider, wine, prosecco, champagne, sake, soju, vodka, gin, rum, whiskey, bourbon,
    tequila, brandy, cocktail, margarita, mojito, sangria
  beer: >-
    lager, ale, ipa, stout, porter, pilsner, corona, heineken, budweiser, guinness, modelo, peroni, asahi, sapporo,
    kingfisher
  wine: merlot, cabernet, pinot, chardonnay, sauvignon, malbec, shiraz, riesling, rioja, chianti, prosecco, champagne
  dessert, desert, sweet, pudding, pud, afters, treat, sweet dish: >-
    cake, cheesecake, cupcake, brownie, blondie, cookie, donut, apple pie, pecan pie, lime pie, pumpkin pie,
    tart, cobbler, crumble, ice cream, gelato, sorbet, sundae, mcflurry, frozen yogurt, mousse, custard,
    trifle, parfait, tiramisu, cannoli, panna cotta, affogato, creme brulee, eclair, profiterole, macaron,
    crepe, waffle, churro, flan, tres leches, sopapilla, mochi, dorayaki, taiyaki, mango sticky, sesame ball,
    gulab jamun, rasgulla, rasmalai, kheer, kulfi, jalebi, halwa, laddu, barfi, falooda, baklava, kunafa,
    basbousa, fudge, banoffee, pavlova, cinnamon roll, lamington, malva, melktert, koeksister, nanaimo,
    butter tart, cranachan, eton mess
  mithai, indian sweet: >-
    gulab jamun, rasgulla, rasmalai, jalebi, halwa, laddu, barfi, peda, kaju katli, soan papdi, mysore pak, sandesh,
    kheer
  side, side dish, side order: >-
    fries, chip, wedge, tot, hash brown, onion ring, coleslaw, mash, mashed potato, baked potato, macaroni, mac,
    corn, elote, bean, rice, salad, garlic bread, breadstick, cornbread, biscuit, naan, roti, papadum, raita,
    kimchi, edamame, miso soup, guacamole, salsa, queso, hummus, pita, gravy, mushy pea, collard, broccoli,
    plantain, hush puppy
  starter, appetizer, appetiser, app, appy, small plate: >-
    samosa, pakora, bhaji, chaat, tikki, chicken tikka, paneer tikka, seekh, spring roll, egg roll, summer roll,
    dumpling, gyoza, momo, wonton, rangoon, edamame, tempura, karaage, takoyaki, satay, prawn toast, wing, nacho,
    mozzarella stick, popper, potato skin, calamari, bruschetta, arancini, garlic bread, garlic knot, caprese,
    burrata, antipasto, hummus, falafel, dolma, halloumi, mezze, ceviche, empanada, soup
  main, entree, main course, main dish: >-
    curry, masala, korma, butter chicken, biryani, burger, pizza, pasta, spaghetti, lasagna, risotto, steak, rib,
    roast, salmon, burrito, enchilada, fajita, taco, bowl, ramen, pho, pad thai, chow mein, lo mein, stir fry,
    kung pao, general tso, orange chicken, teriyaki, katsu, shawarma, kebab, platter, tagine, stew
  bread, flatbread: >-
    naan, roti, chapati, paratha, kulcha, puri, bhatura, pav, pita, lavash, manakish, tortilla, focaccia,
    ciabatta, baguette, sourdough, brioche, challah, rye, loaf, bun, bagel, toast, breadstick, garlic knot,
    cornbread, crumpet, english muffin, injera, bannock, damper, farl, barmbrack, bammy, hardo, roosterkoek,
    appam, thepla, bhakri, arepa
  curry, gravy, sabzi: >-
    masala, korma, vindaloo, madras, jalfrezi, rogan josh, balti, bhuna, dopiaza, dhansak, pasanda, makhani,
    butter chicken, kadai, saag, palak, paneer, dal, chana, chole, rajma, kofta, keema, aloo gobi, bharta,
    bhindi, nihari, chettinad, kadhi, massaman, panang, rendang, khao soi, salan, xacuti, kuzhambu, moilee,
    saalan
  soup, broth: >-
    ramen, pho, miso, tom yum, tom kha, laksa, chowder, bisque, minestrone, gazpacho, gumbo, pozole, menudo,
    caldo, consomme, rasam, sambar, shorba, manchow, mulligatawny, egg drop, harira, borscht, jjigae, stew,
    callaloo, cullen skink, sancocho, avgolemono
  noodle: >-
    ramen, udon, soba, yakisoba, pho, pad thai, see ew, kee mao, khao soi, chow mein, lo mein, chow fun, mei fun,
    dan dan, hakka, vermicelli, laksa, japchae, mee goreng, maggi, thukpa, spaghetti, linguine, fettuccine
  pasta: >-
    spaghetti, penne, fettuccine, linguine, rigatoni, tagliatelle, pappardelle, fusilli, farfalle, bucatini,
    orecchiette, orzo, ziti, macaroni, mac, lasagna, ravioli, tortellini, cannelloni, gnocchi, carbonara, bolognese,
    alfredo, arrabbiata, cacio, puttanesca
  rice: >-
    biryani, pulao, basmati, jasmine, risotto, paella, jambalaya, jollof, nasi goreng, bibimbap, donburi, khichdi,
    congee, arborio, mandi, kabsa, onigiri
  sandwich, sammich, sarnie, sando: >-
    sub, hoagie, panini, blt, club, reuben, melt, grilled cheese, toastie, cheesesteak, banh mi, torta, po boy,
    cubano, croque, baguette, ciabatta, bagel, wrap, burger, slider, mcchicken, mcmuffin, sloppy joe, french dip,
    vada pav, gyro
  burger: >-
    cheeseburger, hamburger, whopper, big mac, quarter pounder, slider, patty melt, zinger, mcchicken, baconator,
    smash
  wrap, roll: burrito, shawarma, gyro, doner, kathi, frankie, durum, chimichanga, crunchwrap
  pizza: >-
    margherita, pepperoni, hawaiian, calzone, stromboli, diavola, quattro formaggi, capricciosa, meat lover,
    meat feast, deep dish, bbq chicken
  taco: al pastor, carnitas, birria, asada, barbacoa, tinga, taquito, chalupa
  sushi: >-
    maki, nigiri, sashimi, temaki, uramaki, california roll, dragon roll, rainbow roll, tuna roll, salmon roll,
    avocado roll, cucumber roll, tempura roll, philadelphia roll, spider roll, inari, chirashi
  dim sum, dimsum: dumpling, bao, siu mai, har gow, wonton, xiaolongbao, cheung fun, turnip cake, momo
  salad, greens: >-
    caesar, cobb, caprese, nicoise, waldorf, tabbouleh, fattoush, coleslaw, som tam, larb, kachumber, lettuce, kale,
    spinach, arugula, romaine, spring mix
  breakfast, brekkie, brunch: >-
    pancake, waffle, french toast, omelette, egg, benedict, hash brown, oatmeal, granola, cereal, bagel, toast,
    croissant, mcmuffin, full english, shakshuka, chilaquile, huevo, idli, dosa, poha, upma
  cake: >-
    cheesecake, cupcake, gateau, torte, sponge, red velvet, black forest, tres leches, tiramisu, brownie, bundt,
    swiss roll, drizzle
  pastry, baked good, bakery: >-
    croissant, danish, muffin, scone, donut, eclair, tart, strudel, turnover, cinnamon roll, au chocolat, puff,
    pasty, sausage roll, pie, quiche, cannoli, baklava, concha, cruffin, banana bread
  ice cream, icecream: >-
    gelato, sorbet, sundae, kulfi, soft serve, mcflurry, blizzard, frosty, popsicle, cone, scoop, magnum, cornetto,
    mochi
  cookie, biscuit: >-
    oreo, shortbread, digestive, hobnob, biscotti, snickerdoodle, gingersnap, macaron, wafer, biscoff,
    tim tam, anzac, jaffa cake, custard cream, rusk, nankhatai
  candy, sweet, confectionery: >-
    chocolate, gummy, lollipop, toffee, fudge, marshmallow, licorice, jelly bean, truffle, haribo, skittle,
    snickers, kitkat, twix, smarties, malteser, jelly baby, wine gum, pineapple lump
  snack, munchie, nibble: >-
    chip, crisp, popcorn, pretzel, cracker, nut, trail mix, granola bar, protein bar, jerky, dorito, pringle,
    cheeto, namkeen, bhujia, samosa, cookie, nacho, biltong, droewors, tayto, twisties, cheezies, murukku,
    chakli, chivda, kurkure
  sauce, dip, condiment, dressing: >-
    ketchup, mayo, mustard, ranch, aioli, salsa, guacamole, queso, sour cream, chutney, raita, hummus, tzatziki,
    tahini, toum, sriracha, hoisin, pesto, marinara, gravy, vinaigrette, relish, tartar, wasabi, chili oil,
    chimichurri, harissa
  fish: >-
    salmon, tuna, cod, haddock, tilapia, bass, trout, halibut, mackerel, sardine, anchovy, snapper, catfish,
    mahi, swordfish, pollock, plaice, pomfret, eel, yellowtail, sashimi, lox, barramundi, barra, hoki, snoek,
    hake, kingklip, saltfish, rohu, hilsa, surmai
  seafood, shellfish: >-
    fish, shrimp, prawn, crab, lobster, scallop, mussel, clam, oyster, calamari, octopus, crawfish, scampi, salmon,
    tuna, cod, ceviche
  meat, protein, non veg, nonveg: >-
    chicken, beef, pork, lamb, mutton, goat, turkey, duck, veal, steak, brisket, rib, bacon, ham, sausage, salami,
    pepperoni, chorizo, pastrami, prosciutto, meatball, mince, keema, kebab, carnitas, asada, barbacoa, pastor, chop
  chicken, poultry: >-
    wing, nugget, tender, drumstick, thigh, breast, karaage, yakitori, general tso, tinga, tawook, rotisserie,
    zinger
  beef, steak: >-
    ribeye, sirloin, filet mignon, t bone, tenderloin, rump, brisket, asada, barbacoa, bulgogi, wagyu, angus,
    short rib
  pork: bacon, ham, gammon, sausage, carnitas, pastor, char siu, chorizo, pancetta, prosciutto, tonkatsu, rib
  cheese: >-
    cheddar, mozzarella, parmesan, brie, camembert, feta, gouda, swiss, provolone, gruyere, ricotta, burrata,
    halloumi, paneer, stilton, gorgonzola, pepper jack, manchego, queso, mascarpone
  dairy: milk, cheese, cheddar, butter, yogurt, cream, creamer, paneer, ghee, kefir, buttermilk
  fruit, produce: >-
    apple, banana, orange, grape, strawberry, blueberry, raspberry, blackberry, mango, pineapple, melon, watermelon,
    cantaloupe, peach, nectarine, pear, plum, cherry, kiwi, lemon, lime, grapefruit, clementine, papaya, guava,
    pomegranate, apricot, fig, lychee, avocado
  berry: strawberry, blueberry, raspberry, blackberry, cranberry
  vegetable, veg, veggie, produce: >-
    potato, tomato, onion, carrot, broccoli, cauliflower, spinach, kale, lettuce, cabbage, cucumber, bell pepper,
    zucchini, eggplant, okra, pea, green bean, corn, mushroom, celery, asparagus, leek, beet, radish, squash,
    pumpkin, sprout, bok choy, garlic, avocado
  herb, spice, seasoning: >-
    basil, cilantro, parsley, mint, dill, rosemary, thyme, oregano, chive, cumin, turmeric, paprika, cinnamon,
    cardamom, clove, nutmeg, saffron, garam masala, chili powder, black pepper, salt
  nut, dry fruit: almond, cashew, peanut, walnut, pecan, pistachio, hazelnut, macadamia, raisin, trail mix
  cereal: >-
    cornflake, corn flake, granola, muesli, oat, cheerio, weetabix, bran, krispie, weet bix, weetbix,
    shreddies, coco pop, froot loop, pronutro
  cleaning product, cleaner, cleaning supply: >-
    detergent, bleach, disinfectant, dish soap, wipe, sponge, softener, dishwasher tablet, laundry pod, mop, broom
  shoe, footwear: >-
    sneaker, trainer, runner, boot, sandal, heel, loafer, slipper, flip flop, slide, clog, mule, brogue,
    oxford, moccasin, espadrille, ballet flat, cleat, croc, high top, ugg, jutti, mojari, kolhapuri,
    veldskoen, vellies, plimsoll, jandal
  top, shirt: >-
    t shirt, tee, blouse, polo, tank, camisole, henley, tunic, kurta, jersey, button down, flannel, oxford, sweater,
    hoodie, sweatshirt, turtleneck, crewneck
  sweater, jumper, knitwear: cardigan, pullover, turtleneck, crewneck, hoodie, sweatshirt, fleece, quarter zip
  jacket, coat, outerwear: >-
    parka, puffer, blazer, raincoat, windbreaker, anorak, trench, bomber, fleece, gilet, overcoat, peacoat,
    softshell
  trousers, trouser, pant, bottom: >-
    jean, chino, legging, jogger, sweatpant, cargo, slack, khaki, corduroy, culotte, palazzo, capri, shorts, salwar
  clothes, clothing, garment, apparel, outfit: >-
    shirt, t shirt, tee, top, blouse, polo, sweater, hoodie, sweatshirt, cardigan, fleece, jacket, coat, blazer,
    suit, dress, skirt, jumpsuit, jean, trousers, pant, chino, legging, jogger, shorts, sock, underwear, bra,
    pajama, swimsuit, bikini, kurta, saree, lehenga, onesie
  underwear, undie, lingerie, innerwear: bra, bralette, brief, boxer, panty, thong, trunk, undershirt, shapewear
  hat, headwear: cap, beanie, fedora, beret, visor, snapback, balaclava
  bag: backpack, handbag, purse, tote, duffel, satchel, clutch, crossbody, briefcase, suitcase, pouch, fanny pack
  jewelry, jewellery: necklace, bracelet, earring, ring, pendant, bangle, anklet, brooch, hoop, stud, choker, cufflink
  furniture: >-
    sofa, chair, armchair, table, desk, stool, bench, bed, bookcase, shelf, dresser, wardrobe, cabinet, nightstand,
    ottoman, recliner, futon
  bedding, linen: >-
    sheet, duvet, comforter, quilt, blanket, throw, pillow, pillowcase, bedspread, mattress protector, topper,
    towel, duvet cover, valance, sham, coverlet, dohar, bolster
  cookware, pan, pot: >-
    skillet, saucepan, wok, stockpot, dutch oven, griddle, casserole, baking sheet, roaster, tawa, cooker
  dish, dishware, crockery, tableware, dinnerware: plate, bowl, mug, cup, saucer, platter, teapot, ramekin
  glass, glassware, cup: tumbler, mug, goblet, flute, highball, teacup, stemware
  appliance, machine: >-
    blender, toaster, kettle, microwave, air fryer, coffee maker, mixer, food processor, juicer, grinder, cooker,
    oven, fridge, dishwasher, washer, dryer, vacuum, iron, fan, heater, humidifier, purifier
  light, lighting: lamp, bulb, lantern, chandelier, sconce, flashlight, headlamp, led strip, nightlight
  decor, decoration, ornament: >-
    vase, candle, frame, mirror, print, poster, wall art, clock, figurine, wreath, garland, cushion, planter
  electronics, device, gadget, tech: >-
    phone, laptop, tablet, computer, monitor, tv, headphone, earbud, speaker, soundbar, camera, webcam, smartwatch,
    keyboard, mouse, router, printer, console, controller, charger, power bank, e reader, drone, projector
  phone, mobile: iphone, galaxy, pixel, android, oneplus, redmi, smartphone
  makeup, make up, cosmetic: >-
    lipstick, lip gloss, mascara, eyeliner, eyeshadow, foundation, concealer, blush, bronzer, highlighter,
    primer, powder, palette, nail polish, brow pencil, lip liner, lip stain, contour, setting spray, bb cream
  skincare, skin care, cream: >-
    moisturizer, serum, cleanser, toner, sunscreen, lotion, face mask, sheet mask, scrub, exfoliant, retinol, balm,
    face oil, micellar
  toiletry, hair product, haircare: >-
    shampoo, conditioner, hair oil, hair mask, hairspray, gel, pomade, soap, body wash, deodorant, toothpaste,
    mouthwash, floss, razor
  medicine, med, medication, supplement, pill: >-
    ibuprofen, acetaminophen, aspirin, antacid, antihistamine, cough syrup, lozenge, vitamin, probiotic, melatonin,
    fish oil, capsule, creatine, whey
  toy, game: >-
    lego, block, doll, dollhouse, plush, teddy, puzzle, action figure, board game, card game, playset, train set,
    rc car, hot wheel, robot, nerf, slime, play dough, rattle, kite, ball, chess, monopoly, uno
  book: >-
    novel, paperback, hardcover, cookbook, textbook, workbook, storybook, biography, memoir, comic, manga, atlas,
    dictionary, guide, anthology
  stationery, stationary, office supply, school supply: >-
    pen, pencil, notebook, planner, sticky note, marker, highlighter, eraser, ruler, stapler, tape, folder,
    binder, envelope, paper, scissors, glue, crayon, sharpener, protractor, paper clip, hole punch,
    correction fluid, glue stick, pencil case, clipboard
  gear, equipment: >-
    dumbbell, kettlebell, barbell, yoga mat, resistance band, jump rope, foam roller, treadmill, racket, bat, ball,
    helmet, goggle, tent, sleeping bag, trekking pole, stove
  pet food, dog food, cat food: kibble, wet food, dry food, treat, chew, pedigree, purina, whiskas, royal canin
  tool: >-
    drill, screwdriver, hammer, wrench, plier, saw, sander, tape measure, level, socket, chisel, multitool,
    trowel, pruner, mallet, hacksaw, jigsaw, crowbar, clamp, ratchet, utility knife, allen key, spanner,
    dremel
  flower, plant: >-
    bouquet, rose, tulip, lily, orchid, sunflower, carnation, peony, succulent, cactus, fern, monstera, pothos,
    bonsai
  cable, cord, lead, wire: >-
    hdmi, usb, usb c, micro usb, lightning, ethernet, aux, displayport, vga, thunderbolt, coax, toslink
  console, games console, game console: playstation, ps5, ps4, xbox, nintendo, steam deck
  smart speaker, voice assistant: alexa, echo dot, homepod, nest mini, google home
  battery: aa, aaa, 9v, cr2032, coin cell, button cell, duracell, energizer, eveready
  printer ink, ink: cartridge, toner, inkjet
  camping gear, camping equipment, camp gear: >-
    tent, sleeping bag, sleeping pad, air mattress, camp stove, camp chair, lantern, headlamp, tarp,
    groundsheet, hammock, cooler, bivvy, billy can
  pet supply, pet accessory: >-
    leash, collar, harness, muzzle, crate, kennel, hutch, litter box, cat tree, scratching post, poop bag,
    pet carrier
  dog toy, pet toy, cat toy, chew toy: >-
    kong, nylabone, squeaker, squeaky, tug rope, catnip, feather wand, ball launcher
  dog treat, dog chew: rawhide, bully stick, dentastix, pig ear, milk bone, bonio, schmackos
  baby gear, baby equipment: >-
    stroller, crib, bassinet, playpen, high chair, car seat, bouncer, baby carrier, baby monitor, baby gate,
    changing mat
  formula, baby milk, baby formula: aptamil, similac, enfamil, kendamil, karicare, lactogen
  craft supply, art supply: >-
    yarn, embroidery floss, crochet hook, knitting needle, bead, sequin, glitter, cardstock, washi, canvas,
    easel, sketchbook, paintbrush, acrylic, watercolor, gouache
  paint: emulsion, undercoat, primer, enamel, acrylic, gouache, watercolor, watercolour, distemper
  glue, adhesive: pva, epoxy, super glue, glue stick, fevicol, mod podge, loctite, araldite
  garden tool, gardening tool: >-
    spade, shovel, rake, hoe, trowel, pruner, lopper, shears, dibber, weeder, khurpi
  power tool: drill, impact driver, sander, jigsaw, circular saw, angle grinder, nail gun, heat gun, dremel
  fastener, fixings: screw, bolt, nail, rivet, washer, wall anchor, rawlplug
  hair tool, styler, hot tool: hair dryer, straightener, curling iron, crimper, hot brush, airwrap
  hair accessory: scrunchie, hair tie, headband, barrette, bobby pin, claw clip, alice band
  swimwear, swimsuit, togs, bathers, cossie: >-
    bikini, tankini, trunk, board shorts, speedo, rashie, rash guard, burkini
  ethnic wear, indian wear: saree, kurta, lehenga, salwar, churidar, sherwani, anarkali, dupatta, dhoti, lungi
  toilet paper, toilet roll, loo roll: andrex, charmin, cushelle, quilton
  diaper, nappy: huggies, pamper, mamypoko
  blender: nutribullet, vitamix, blendtec
  insect repellent, bug spray, mozzie spray: odomos, aerogard, deet
  pressure washer, power washer, jet wash: karcher, gerni

# Things that usually come with or on an item, and are seldom bought alone.
parts: >-
  sauce, dip, dressing, topping, condiment, garnish, seasoning, cheese, bacon, chutney, pickle, raita, sambar,
  salan, salsa, pico, guacamole, sour cream, queso, ketchup, mustard, mayo, ranch, aioli, relish, gravy, syrup,
  honey, jam, butter, cream, whipped cream, cream cheese, foam, sugar, sweetener, creamer, ice, shot, boba, pearl,
  sprinkle, icing, frosting, filling, crust, bun, patty, lettuce, tomato, onion, jalapeno, olive, mushroom, avocado,
  crouton, parmesan, cilantro, lime, lemon, peanut, sesame, scallion, bean sprout, wasabi, ginger, soy sauce,
  chili oil, chili flake, oregano, salt, pepper, vinegar, tahini, tzatziki, marinara, broth, fortune cookie,
  cutlery, utensil, fork, spoon, knife, chopstick, napkin, straw, stirrer, sachet, packet, wrapper, sleeve, lid,
  cap, seal, cable, cord, charger, adapter, plug, battery, remote, dongle, receiver, stylus, ear tip, ear pad, case,
  cover, pouch, dust bag, strap, stand, mount, bracket, base, screw, bolt, nut, washer, dowel, hardware, allen key,
  hinge, knob, handle, leg, wheel, caster, hook, clip, drawer, panel, shade, bulb, filter, blade, nozzle, hose,
  pump, attachment, accessory, tray, insert, gasket, valve, button, zipper, zip, buckle, clasp, lace, insole, sole,
  hood, drawstring, lining, tag, label, applicator, dropper, dice, piece, part, peg, pole, manual, instruction,
  warranty card, dust jacket

# Words in the name of an item that holds several things.
bundles: >-
  combo, meal, thali, set, kit, bundle, platter, box, bento, bucket, feast, sampler, pack, deal, hamper, assortment,
  duo, trio

# Words that may end a name without being what the item is: "butter chicken" is no likelier "the chicken" than
# "chicken biryani" is.
fillings: chicken, beef, pork, lamb, mutton, fish, prawn, shrimp, paneer, tofu, egg, veg, vegetable

# Words that say nothing of which item is meant.
fillers: >-
  a, an, the, my, our, of, and, n, with, w, in, on, for, x, to, pc, pcs, ct, g, gm, kg, ml, l, oz, lb, lbs, gal, inch,
  one, ones, pair, pairs, order, item, food, dish, thing, stuff
