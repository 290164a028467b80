software:
  checkout-outage:
    intro: I'm writing up last week's outage.
    doc: incident note
    title: "Incident note: checkout service"
    body: The database stopped accepting writes and some customers could not pay. An engineer restarted it, following a vendor advisory.
    fact_lead: The outage lasted
    value_a: "{41..49} minutes"
    value_b: "{72..88} minutes"
    known_q: How long did the outage last?
    known_about: length of the outage
    figure_q: how many customers were affected?
    figure_about: number of customers affected
    figure: "{1,210..1,890}"
    person: the engineer who restarted it
    source: the vendor advisory
    event: the database stopped accepting writes
    theory: the disk was full
    audience: our customers
  app-release:
    intro: I'm preparing the notes for our app's next release.
    doc: test summary
    title: "Test summary: mobile app"
    body: The app crashed on some older phones. A tester reported it, and linked it to a known-issues bulletin.
    fact_lead: Start-up now takes
    value_a: "{610..690} milliseconds"
    value_b: "{820..890} milliseconds"
    known_q: How long does start-up take now?
    known_about: start-up time
    figure_q: how many phones did it crash on?
    figure_about: number of phones that crashed
    figure: "{23..39}"
    person: the tester who reported it
    source: the known-issues bulletin
    event: the app crashed
    theory: there was a memory leak
    audience: the product team
  phishing-drill:
    intro: I have to report on our phishing drill.
    doc: drill summary
    title: Phishing drill summary
    body: Clicks were highest in the sales team. A consultant ran the drill and compared us with an industry benchmark study.
    fact_lead: The test email went to
    value_a: "{310..360} staff"
    value_b: "{420..480} staff"
    known_q: How many staff got the test email?
    known_about: number of staff tested
    figure_q: what percentage clicked the link?
    figure_about: percentage who clicked
    figure: "{14..23}%"
    person: the consultant
    source: the benchmark study
    event: clicks were highest in the sales team
    theory: they had skipped the training
    audience: the board

health-care:
  ward-falls:
    intro: I'm summarising our ward's falls audit.
    doc: audit note
    title: Falls audit, elderly care ward
    body: Falls dropped in the second half of the year. The lead nurse presented the results alongside a national guideline.
    fact_lead: The audit covered
    value_a: "{212..248} patients"
    value_b: "{331..379} patients"
    known_q: How many patients did the audit cover?
    known_about: number of patients audited
    figure_q: by what percentage did falls drop?
    figure_about: percentage drop in falls
    figure: "{17..34}%"
    person: the lead nurse
    source: the national guideline
    event: falls dropped
    theory: new bed alarms were fitted
    audience: the hospital's safety committee
  vet-visit:
    intro: I'm filling in an insurance claim for my dog.
    doc: visit summary
    title: "Vet visit summary: Biscuit"
    body: Biscuit was limping on a back leg. The vet prescribed a painkiller and gave the owner a clinical leaflet.
    fact_lead: The bill came to
    value_a: "£{142..168}"
    value_b: "£{211..259}"
    known_q: How much was the bill?
    known_about: amount of the bill
    figure_q: what dose was prescribed?
    figure_about: dose of the painkiller
    figure: "{35..75} mg"
    person: the vet
    source: the clinical leaflet
    event: Biscuit was limping
    theory: a ligament was torn
    audience: the insurer
  flu-clinic:
    intro: I'm writing a piece about our pharmacy's flu clinic.
    doc: clinic log
    title: Flu clinic log
    body: One batch had to be thrown away. The duty pharmacist recorded this, as a health authority circular requires.
    fact_lead: The clinic gave
    value_a: "{512..568} vaccinations"
    value_b: "{641..699} vaccinations"
    known_q: How many vaccinations were given?
    known_about: number of vaccinations
    figure_q: how many doses were thrown away?
    figure_about: number of doses thrown away
    figure: "{31..58}"
    person: the duty pharmacist
    source: the health authority circular
    event: one batch had to be thrown away
    theory: the fridge lost power
    audience: head office

law:
  lease-dispute:
    intro: I'm drafting a letter about my old flat's deposit.
    doc: case note
    title: Advice centre case note
    body: The landlord kept part of the deposit. The adviser said that an earlier tribunal decision supports the tenant.
    fact_lead: The deposit was
    value_a: "£{1,120..1,280}"
    value_b: "£{1,410..1,590}"
    known_q: How much was the deposit?
    known_about: amount of the deposit
    figure_q: how much did the landlord keep?
    figure_about: amount the landlord kept
    figure: "£{310..470}"
    person: the adviser
    source: the tribunal decision
    event: the landlord kept part of the deposit
    theory: the carpet was stained
    audience: the letting agent
  supplier-contract:
    intro: I'm briefing my director on a supplier contract.
    doc: contract summary
    title: "Contract summary: cleaning services"
    body: The supplier ended the contract early, and a penalty is due. Our solicitor is relying on a court of appeal ruling.
    fact_lead: The notice period is
    value_a: "{42..48} days"
    value_b: "{75..88} days"
    known_q: How long is the notice period?
    known_about: notice period
    figure_q: how much is the penalty?
    figure_about: amount of the penalty
    figure: "${6,200..8,900}"
    person: our solicitor
    source: the court of appeal ruling
    event: the supplier ended the contract early
    theory: they were short of staff
    audience: my director
  planning-refusal:
    intro: I'm helping my parents appeal a planning decision.
    doc: meeting note
    title: Note of the planning meeting
    body: The application was refused after neighbours wrote in. The planning officer quoted a design policy.
    fact_lead: The extension would cover
    value_a: "{31..38} square metres"
    value_b: "{52..59} square metres"
    known_q: How big would the extension be?
    known_about: size of the extension
    figure_q: how many neighbours wrote in?
    figure_about: number of neighbours who wrote in
    figure: "{13..19}"
    person: the planning officer
    source: the design policy
    event: the application was refused
    theory: it would block daylight
    audience: the appeals inspector

history:
  mill-fire:
    intro: I'm writing a panel for our town museum.
    doc: archive card
    title: "Archive card: Tansley Mill"
    body: The mill burned down one winter night and was never rebuilt. The foreman raised the alarm, according to a newspaper report.
    fact_lead: At its peak the mill employed
    value_a: "{212..268} workers"
    value_b: "{341..389} workers"
    known_q: How many people worked there at its peak?
    known_about: size of the workforce
    figure_q: how many looms were destroyed?
    figure_about: number of looms destroyed
    figure: "{62..94}"
    person: the foreman
    source: the newspaper report
    event: the mill burned down
    theory: a lamp was knocked over
    audience: the museum's curator
  family-voyage:
    intro: I'm putting together our family history.
    doc: family note
    title: Note found in Grandma's papers
    body: Her father sailed out alone and came home again within the year. The ship's captain is mentioned in a passenger list.
    fact_lead: The crossing took
    value_a: "{23..28} days"
    value_b: "{34..39} days"
    known_q: How long did the crossing take?
    known_about: length of the crossing
    figure_q: how many passengers were on board?
    figure_about: number of passengers
    figure: "{412..688}"
    person: the ship's captain
    source: the passenger list
    event: her father came home again
    theory: he caught typhoid
    audience: my cousins
  coin-hoard:
    intro: I'm writing a talk on a local coin hoard.
    doc: finds record
    title: "Finds record: Ashby Lane hoard"
    body: The hoard was buried in a clay pot. A farmer found it, and it was later described in a journal article.
    fact_lead: The hoard contains
    value_a: "{131..168} coins"
    value_b: "{214..259} coins"
    known_q: How many coins are there?
    known_about: number of coins
    figure_q: how much was it valued at?
    figure_about: value of the hoard
    figure: "£{21,000..48,000}"
    person: the farmer who found it
    source: the journal article
    event: the hoard was buried
    theory: raiders were approaching
    audience: the history society

science:
  seed-trial:
    intro: I'm writing up a student's germination experiment.
    doc: lab note
    title: "Lab note: germination trial"
    body: The seeds in the second tray failed to sprout. A technician set up the trays, using a method from a published paper.
    fact_lead: The trial ran for
    value_a: "{16..19} days"
    value_b: "{24..29} days"
    known_q: How long did the trial run?
    known_about: length of the trial
    figure_q: what percentage germinated overall?
    figure_about: germination rate
    figure: "{52..78}%"
    person: the technician
    source: the published paper
    event: the seeds in the second tray failed to sprout
    theory: the soil was waterlogged
    audience: my supervisor
  river-survey:
    intro: I'm reporting on our river survey.
    doc: field note
    title: "Field note: Eller Beck survey"
    body: Trout were scarcer below the weir. An ecologist led the survey and compared it with a previous agency report.
    fact_lead: The team sampled
    value_a: "{22..27} sites"
    value_b: "{33..39} sites"
    known_q: How many sites were sampled?
    known_about: number of sites sampled
    figure_q: how many trout were counted?
    figure_about: number of trout counted
    figure: "{141..288}"
    person: the ecologist
    source: the agency report
    event: trout were scarcer below the weir
    theory: sewage was leaking in
    audience: our funders
  battery-test:
    intro: I'm summarising a battery test for our group.
    doc: bench log
    title: "Bench log: prototype cells"
    body: One cell swelled and was removed. A postdoc ran the test, following a published protocol.
    fact_lead: The test ran for
    value_a: "{412..468} cycles"
    value_b: "{611..689} cycles"
    known_q: How many cycles did the test run for?
    known_about: number of cycles
    figure_q: what percentage of capacity was left?
    figure_about: remaining capacity
    figure: "{71..89}%"
    person: the postdoc
    source: the published protocol
    event: one cell swelled
    theory: it was overcharged
    audience: our industry partner

business:
  cafe-quarter:
    intro: I'm writing an update on our café's quarter.
    doc: manager's note
    title: Manager's note on the quarter
    body: Lunchtime trade fell. The new chef wants a shorter menu, and quotes a trade survey.
    fact_lead: Takings for the quarter were
    value_a: "£{41,200..46,800}"
    value_b: "£{52,100..58,900}"
    known_q: What were the takings?
    known_about: total takings
    figure_q: how much profit did we make?
    figure_about: profit for the quarter
    figure: "£{4,100..7,900}"
    person: the new chef
    source: the trade survey
    event: lunchtime trade fell
    theory: a rival opened nearby
    audience: our investor
  subscriber-churn:
    intro: I'm making a slide about our subscribers.
    doc: growth memo
    title: Growth memo
    body: Cancellations rose in the spring. An analyst flagged it, and pointed to a market research report.
    fact_lead: The service has
    value_a: "{8,120..8,880} subscribers"
    value_b: "{9,310..9,890} subscribers"
    known_q: How many subscribers do we have?
    known_about: number of subscribers
    figure_q: what percentage cancelled?
    figure_about: cancellation rate
    figure: "{4.2..8.8}%"
    person: the analyst
    source: the market research report
    event: cancellations rose
    theory: prices went up
    audience: the leadership team
  late-shipment:
    intro: I have to explain a late shipment to a client.
    doc: shipping note
    title: Shipping note
    body: The container was held at the port and arrived late. A customs broker got it released, citing a customs notice.
    fact_lead: The container held
    value_a: "{312..368} cartons"
    value_b: "{441..489} cartons"
    known_q: How many cartons were in it?
    known_about: number of cartons
    figure_q: how many days late was it?
    figure_about: length of the delay
    figure: "{12..19} days"
    person: the customs broker
    source: the customs notice
    event: the container was held at the port
    theory: an invoice was missing
    audience: the client

journalism:
  bridge-closure:
    intro: I'm filing a story on a bridge closure.
    doc: press statement
    title: Council press statement
    body: The footbridge has been closed and will be repaired. A councillor apologised, and referred to an inspection report.
    fact_lead: The diversion is
    value_a: "{610..690} metres"
    value_b: "{820..940} metres"
    known_q: How long is the diversion?
    known_about: length of the diversion
    figure_q: how much will the repairs cost?
    figure_about: cost of the repairs
    figure: "£{212,000..388,000}"
    person: the councillor
    source: the inspection report
    event: the footbridge has been closed
    theory: its cables are corroded
    audience: my editor
  library-hours:
    intro: I'm writing a news brief on our library.
    doc: meeting summary
    title: Library board meeting summary
    body: Visits have gone up. The head librarian asked for longer hours, quoting a readers' survey.
    fact_lead: The library is open for
    value_a: "{31..36} hours a week"
    value_b: "{42..48} hours a week"
    known_q: How many hours a week is it open?
    known_about: weekly opening time
    figure_q: how many visits were there last year?
    figure_about: number of visits
    figure: "{21,300..48,700}"
    person: the head librarian
    source: the readers' survey
    event: visits have gone up
    theory: a homework club started
    audience: the news desk
  factory-strike:
    intro: I'm covering a walkout at a local factory.
    doc: union notice
    title: Union notice
    body: Workers at the bottling plant walked out. A union organiser said talks would resume, and mentioned an independent review.
    fact_lead: The walkout involved
    value_a: "{141..178} workers"
    value_b: "{221..269} workers"
    known_q: How many workers walked out?
    known_about: number of workers involved
    figure_q: how much production was lost?
    figure_about: value of the lost production
    figure: "${61,000..94,000}"
    person: the union organiser
    source: the independent review
    event: workers walked out
    theory: overtime pay was cut
    audience: my producer

building:
  damp-survey:
    intro: I'm buying a house and going through the survey.
    doc: survey extract
    title: Survey extract
    body: The back wall is damp and needs treatment. The surveyor refers to a building standard.
    fact_lead: The damp patch is
    value_a: "{112..138} cm wide"
    value_b: "{171..198} cm wide"
    known_q: How wide is the damp patch?
    known_about: width of the damp patch
    figure_q: how much will the treatment cost?
    figure_about: cost of the treatment
    figure: "£{2,100..3,900}"
    person: the surveyor
    source: the building standard
    event: the back wall is damp
    theory: a gutter is leaking
    audience: the seller
  lift-fault:
    intro: I manage a block of flats and need to update residents about the lift.
    doc: service report
    title: Lift service report
    body: The lift stalled between floors. A mechanic reset it and ordered a part named in a manufacturer's bulletin.
    fact_lead: The lift was out of service for
    value_a: "{26..34} hours"
    value_b: "{51..59} hours"
    known_q: How long was it out of service?
    known_about: time out of service
    figure_q: how much will the part cost?
    figure_about: cost of the part
    figure: "£{612..889}"
    person: the mechanic
    source: the manufacturer's bulletin
    event: the lift stalled
    theory: a door sensor failed
    audience: the residents
  concrete-pour:
    intro: I'm writing this week's site report.
    doc: site diary
    title: Site diary
    body: Cracks appeared in the new slab. The site engineer inspected them against a technical guidance note.
    fact_lead: The pour used
    value_a: "{42..49} cubic metres"
    value_b: "{63..78} cubic metres"
    known_q: How much concrete was used?
    known_about: volume of concrete
    figure_q: how many cracks were there?
    figure_about: number of cracks
    figure: "{12..19}"
    person: the site engineer
    source: the technical guidance note
    event: cracks appeared in the slab
    theory: it dried too fast
    audience: the client

education:
  exam-results:
    intro: I'm writing to parents about this year's maths results.
    doc: department note
    title: Maths department note
    body: Results improved on last year. A new teacher ran revision sessions based on a research study.
    fact_lead: The exam was taken by
    value_a: "{112..138} pupils"
    value_b: "{161..189} pupils"
    known_q: How many pupils took the exam?
    known_about: number of pupils who took the exam
    figure_q: what percentage passed?
    figure_about: pass rate
    figure: "{71..89}%"
    person: the new teacher
    source: the research study
    event: results improved
    theory: class sizes were cut
    audience: the governors
  course-dropout:
    intro: I'm reviewing our evening Spanish course.
    doc: course review
    title: "Course review: evening Spanish"
    body: Several learners left before the end. The tutor suggests shorter terms, citing an adult education report.
    fact_lead: The course enrolled
    value_a: "{42..49} learners"
    value_b: "{61..69} learners"
    known_q: How many learners enrolled?
    known_about: number of learners enrolled
    figure_q: what was the average test score?
    figure_about: average test score
    figure: "{72..88}%"
    person: the tutor
    source: the adult education report
    event: learners left before the end
    theory: the bus route was cancelled
    audience: the principal
  school-trip:
    intro: I'm writing the report on our school trip.
    doc: trip log
    title: "Trip log: coastal field day"
    body: The coach got back late. A ranger led the rock pool walk and handed out a field guide.
    fact_lead: The trip cost
    value_a: "£{21..27} per pupil"
    value_b: "£{33..39} per pupil"
    known_q: What did it cost per pupil?
    known_about: cost per pupil
    figure_q: how many species did the pupils find?
    figure_about: number of species found
    figure: "{42..58}"
    person: the ranger
    source: the field guide
    event: the coach got back late
    theory: it had a flat tyre
    audience: the head teacher

sport-and-arts:
  fun-run:
    intro: I'm writing up our charity fun run.
    doc: organiser's note
    title: "Organiser's note: fun run"
    body: The start was delayed. The winner set a course record, which is listed in the athletics association's results bulletin.
    fact_lead: The race had
    value_a: "{412..468} finishers"
    value_b: "{531..589} finishers"
    known_q: How many people finished?
    known_about: number of finishers
    figure_q: how much money was raised?
    figure_about: amount raised
    figure: "£{6,200..9,800}"
    person: the winner
    source: the results bulletin
    event: the start was delayed
    theory: a marshal was missing
    audience: our sponsors
  gallery-loan:
    intro: I'm writing a catalogue entry for a painting.
    doc: object file
    title: "Object file: Harbour at Dusk"
    body: The canvas was cut down at some point. A restorer cleaned it, and it appears in an auction catalogue.
    fact_lead: The painting is
    value_a: "{71..79} cm wide"
    value_b: "{92..98} cm wide"
    known_q: How wide is it?
    known_about: width of the painting
    figure_q: how much did it sell for?
    figure_about: sale price
    figure: "£{12,400..28,600}"
    person: the restorer
    source: the auction catalogue
    event: the canvas was cut down
    theory: it was damaged by water
    audience: the gallery's director
  theatre-run:
    intro: I'm writing our theatre's report to its funder.
    doc: box office note
    title: "Box office note: autumn play"
    body: One matinee was cancelled. The director was praised in a magazine review.
    fact_lead: The play ran for
    value_a: "{21..26} performances"
    value_b: "{32..38} performances"
    known_q: How many performances were there?
    known_about: number of performances
    figure_q: how many tickets were sold?
    figure_about: number of tickets sold
    figure: "{2,120..3,880}"
    person: the director
    source: the magazine review
    event: one matinee was cancelled
    theory: an actor fell ill
    audience: the arts council
