# The words of every edition. `opening` is a paragraph with a drop capital; `italic` and `boxed` are read aloud.
- title: The Salt Ledger
- subtitle: A scenario for one evening on the Norfolk marshes, 1926
- h1: Introduction
- opening: Nobody has boiled salt at Harrowfleet since the great flood of 1897, yet the chimney of the old works has been smoking for a fortnight. This scenario sends two to five investigators across the marshes to find a missing auditor, and gives them until the spring tide to discover what he found in the company's books. It can be finished in a single sitting of about four hours, and it suits players who have never held a percentile die.
- p: The investigators are engaged by the Eastern Counties Fidelity Office, which insures the buildings and has become uncomfortable about them. They need not know one another beforehand. An accountant, a physician, a journalist or a retired police officer would each find something to do, and at least one of the party should be a confident swimmer. Firearms are of surprisingly little use here, although nobody need be discouraged from bringing them.
- p: Passages in italics or in a plain frame are meant to be read to the players. Everything else is for the Keeper, who should read the whole text once before play and make copies of the three handouts. The locations may be visited in any order, but the tide keeps its own appointments, and the final scene begins at eleven at night wherever the investigators happen to be standing.
- h1: Background
- opening: For three generations the Thurlow family drew brine from a well that never ran dry, and sold a fine white salt that kept fish sweet for an unnaturally long time. The founder, Josiah Thurlow, had made an arrangement with something that lives at the bottom of the shaft. It would supply the brine, and once in every twenty-nine years the family would write a name in a certain ledger and leave the sluice open overnight. The person so named was invariably found to have emigrated.
- sidebar:
    title: Running the Tide
    text:
      - Keep a clock where the players can see it. Each location takes about an hour to search, and each walk between two of them takes half as long again.
      - The causeway floods at nine. After that hour nobody leaves Harrowfleet without a boat, and the only boat belongs to the sluice keeper.
- p: In 1897 Josiah's grandson refused to pay. The sea came over the wall that same night, drowned eleven labourers in their cottages and finished the business for good. His daughter Philippa, who was nine years old and watched from the counting-house roof, drew the obvious conclusion. She has spent her life in the village as its schoolmistress, counting the years, and she is determined that the next instalment shall be paid punctually. She is neither cruel nor mad, and she knows the birthday of every child who sleeps below the level of the sea wall. When a stranger arrived from Norwich with a briefcase and no family, she regarded him as the answer to a difficult sum. She has relit the furnace because the creature is drawn to warm brine, and she has persuaded the sluice keeper, who lost two brothers in the flood, to fetch and carry for her without asking questions.
- p: The stranger was Edmund Farrow, a self-effacing auditor with a weak chest. He noticed that the company's accounts balanced only if three people were entered as expenses, and he was unwise enough to mention it over tea. He is now locked in the drying loft above the pan house, frightened and feverish but otherwise unharmed. His name is already written in the ledger. Unless it is struck out, or the well is stopped, the **Brine Creditor** will climb the shaft at high water and collect him.
- ornament:
- h1: The Opening Scene
- opening: Begin on a wet afternoon in March, in the Norwich office of Mr. Alaric Finch, who manages claims for the Fidelity Office. He has sent for the investigators because he would prefer not to send for the police. When everyone has been introduced, read the following aloud.
- italic: Rain runs down the tall windows, and the gas fire mutters to itself. The man behind the desk squares a sheet of paper with his fingertips, then squares it again. When he finally pushes it towards you, a few white crystals roll out of the fold and scatter across the blotter.
- p: >-
    Finch explains that Farrow went to Harrowfleet nine days ago to make a routine inspection, and that nothing has been heard from him except one letter. Give the players Handout #1. He offers five pounds each and their railway fares. A successful **Psychology** roll shows that he is fond of the missing man and blames himself. If he is pressed, he admits the following facts.
- list:
    - The policy has been paid in cash every year, although the works are derelict.
    - An earlier inspector went to the village in 1868 and afterwards wrote from Canada to resign, in handwriting that nobody recognised.
    - The last train to the coast leaves at ten past two.
- handout:
    title: "Handout #1: Farrow's Letter"
    text:
      - Dear Mr. Finch, the buildings are much as described, but I find a difficulty in the books which I should not like to put in writing. There is a creditor who has never been paid in money. I shall stay until the spring tide and satisfy myself.
      - Yours faithfully, E. Farrow
- h1: Locations
- opening: Harrowfleet is a single street of flint cottages crouching behind a sea wall, joined to the mainland by a mile of causeway. The salt works stand apart at its northern end. The villagers are civil and unforthcoming, and all of them have lately carried their furniture upstairs.
- picture: {file: map.png, caption: Map of Harrowfleet and the salt works}
- h2: The Causeway
- p: The carrier sets the investigators down at the landward end at four o'clock and declines to go farther. The road is a ribbon of broken shell between two expanses of shining mud, marked at intervals by tarred posts. A successful **Spot Hidden** roll finds a pair of spectacles hanging from one of them, thickly furred with salt. Anyone who leaves the road must make a **DEX** roll or sink to the waist, and it takes the others a quarter of an hour to pull them out.
- table:
    title: The Evening Tide
    rows:
      - [Hour, Water, Effect]
      - [Seven, In the creeks, The mud cannot be crossed]
      - [Nine, Over the road, The village is cut off]
      - [Ten, At the wall, The cellars begin to fill]
      - [Eleven, High water, The creditor climbs the shaft]
- h2: The Eel's Foot
- p: The only inn has two bedrooms and a smell of paraffin. Farrow's suitcase is still under his bed, and the landlady maintains that he has gone to look at churches. A successful **Charm** or **Persuade** roll, or a round of drinks, loosens the tongues in the taproom sufficiently for each investigator to hear one rumour. Roll on the table below, and let the speaker fall silent as soon as the sluice keeper comes in for his tobacco.
- dice:
    title: Taproom Rumours
    rows:
      - [1D6, Rumour]
      - ["1", Miss Thurlow has ordered four tons of coal.]
      - ["2", "The eels have all left the dykes, just as they did in the week before the flood."]
      - [3–4, Somebody coughs at night in the drying loft.]
      - ["5", Nothing buried in the churchyard ever rots.]
      - ["6", "Gedge has been oiling the great sluice, which has not been opened in his lifetime."]
- h2: The Counting House
- p: The door is fastened with a new padlock, which yields to a **Locksmith** roll or to a determined shoulder. The investigators will probably arrive at dusk and need a light.
- boxed: Two high desks face each other beneath a stopped clock. Every surface glitters as though with frost, and the floor crunches under your feet. One book lies open on the farther desk, and it is the only thing in the room that is perfectly clean.
- h3: The Ledger
- p: >-
    An hour's study and a successful **Accounting** roll reveal the pattern that Farrow saw. Even on a failure, the investigators find the last page, which is Handout #2. The ink of the final entry is still wet, and remains so however often it is blotted. Realising what the entries signify calls for a Sanity roll (0/1D3). The book will not burn, but a name can be struck out by anyone who is willing to write another underneath it.
- handout:
    title: "Handout #2: The Last Page"
    text:
      - Lady Day 1839, paid in full, Thomas Reeve. Lady Day 1868, paid in full, Samuel Orde. Lady Day 1897, refused, and eleven taken as interest. Lady Day 1926, falling due, Edmund Farrow.
- h3: The Safe
- p: >-
    Behind a framed certificate is a small iron safe, rusted so thin that it can be opened with a poker. It holds nineteen sovereigns, a child's drawing of a very tall man standing in the sea, and a note in the founder's handwriting, which is Handout #3.
- handout:
    title: "Handout #3: Josiah's Note"
    text:
      - To my heirs. It cannot abide sweet water. I have built the rain cistern over the shaft in case we should ever wish to close the account, but I have never had the courage to pull the chain.
- h2: The Schoolhouse
- p: Philippa Thurlow receives visitors among the little desks, where she is correcting exercises. She lies badly and dislikes doing it. Confronted with the ledger, she tells the whole story in a level voice and asks the investigators what they would do in her position, with forty-three children asleep behind the wall. She has never seen her great-grandfather's note. A Hard **Persuade** roll, or a Regular one if she is shown it, wins her help.
- picture: {file: portrait.jpg, caption: "Miss Thurlow, the schoolmistress"}
- h2: The Pan House
- p: The largest building in the works is a tarred barn with a brick chimney. Noah Gedge tends the furnace from eight o'clock onwards, and getting past him unnoticed requires a **Stealth** roll.
- italic: Steam rolls along the rafters and drips from them like warm rain. Three iron pans, each as wide as a cottage, simmer in the red light of the furnace. Beyond them a round black hole opens in the floor, and the air above it moves slowly in and out.
- sidebar:
    title: If They Fetch the Police
    text:
      - The nearest constable lives six miles inland and owns a bicycle. He will come in the morning, take everybody's name, and conclude that Mr. Farrow has emigrated.
- p: A ladder leads to the drying loft, where Farrow lies on a heap of sacks. He can walk if he is supported, but carrying him away accomplishes nothing, because the creature follows the name and not the place. Above the loft is the cistern, brimming with a winter's rainfall. Its chain has rusted to the bracket, and must be reached with a **Climb** roll and freed with a **Mechanical Repair** roll. A fall from the rafters inflicts 1D6 damage. At eleven the pans stop bubbling all together, the furnace sinks to a dull blue flicker, and something begins to ascend the shaft with the unhurried tread of an official who has called many times before. Seeing it costs 1/1D8 Sanity points. It ignores everybody who does not obstruct it, and it takes four rounds to cross the floor and climb to the loft. To close the account, the investigators must do three things in order.
- steps:
    - Free the chain before the creature reaches the ladder.
    - Lure it back beneath the cistern by carrying the ledger there.
    - Pull the chain, and hold on to something.
- ornament:
- h1: Conclusion
- h2: "Ending One: The Account Closed"
- p: Nine hundred gallons of rainwater fall on the creditor, which dissolves like a sugar mouse and is washed down its own shaft. The tide stands for a moment at the very lip of the wall and then withdraws. By morning the well is fresh and the ledger is blank. Farrow recovers in a Cromer nursing home, and submits a report of eleven words.
- boxed: The sun comes up over miles of clean wet sand. Somewhere behind you a door opens, and then another, and you hear the people of Harrowfleet beginning to carry their furniture downstairs.
- h2: "Ending Two: Paid in Full"
- p: If the creature collects Farrow, or anybody whose name has been substituted for his, the village is safe for another twenty-nine years. Nobody thanks the investigators and nobody hinders their departure. Six weeks later each of them receives an affectionate postcard from Canada, slightly damp, in unfamiliar handwriting. Reading it costs 1/1D6 Sanity points.
- h2: Rewards
- list:
    - For destroying the creditor, each investigator gains 1D8 Sanity points.
    - For bringing Farrow home alive, each gains 1D4 Sanity points.
    - For writing another person's name in the ledger, the writer loses 1D10 Sanity points.
- h1: Characters and Monsters
- npc:
    name: Philippa Thurlow
    role: age 38, schoolmistress
    grid: {STR: 45, CON: 60, SIZ: 50, DEX: 55, INT: 80, APP: 55, POW: 75, EDU: 80, SAN: 41, HP: 11}
    lines:
      - "**DB:** 0 **Build:** 0 **Move:** 8 **MP:** 15"
      - "**Brawl** 25% (12/5), damage 1D3"
      - "**Dodge** 27% (13/5)"
      - "**Skills:** Accounting 55%, History 60%, Library Use 65%, Occult 30%, Persuade 60%, Psychology 50%."
- npc:
    name: Noah Gedge
    role: age 52, sluice keeper
    grid: {STR: 80, CON: 70, SIZ: 75, DEX: 45, INT: 50, APP: 40, POW: 45, EDU: 35, SAN: 38, HP: 14}
    lines:
      - "**DB:** +1D4 **Build:** 1 **Move:** 6 **MP:** 9"
      - "**Brawl** 55% (27/11), damage 1D3+1D4"
      - "**Coal shovel** 45% (22/9), damage 1D8+1D4"
      - "**Dodge** 22% (11/4)"
      - "**Skills:** Intimidate 50%, Listen 45%, Mechanical Repair 60%, Pilot (Boat) 70%, Swim 65%."
- npc:
    name: The Brine Creditor
    role: collector of debts
    grid: {STR: 120, CON: 100, SIZ: 110, DEX: 35, INT: 65, POW: 90, HP: 21}
    lines:
      - "**DB:** +2D6 **Build:** 3 **Move:** 5 **MP:** 18"
      - "**Fighting** 60% (30/12), damage 1D6+2D6"
      - "**Armor:** 4 points of crusted salt."
      - "**Sanity Loss:** 1/1D8 Sanity points to see the Brine Creditor."
