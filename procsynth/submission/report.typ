// Every measured figure comes from `facts`, which report.py fills from a results file.
#let facts = json(bytes(sys.inputs.facts))
#let entrants = facts.entrants
#let scenes = facts.results.scenes
#let esc50 = facts.results.at("recognition esc50")
#let catalogue = facts.results.at("recognition catalogue")
#let mixes = facts.results.at("recognition mixes", default: none)
#let speed = facts.results.speed
#let official = facts.results.at("development FAD", default: none)

#let value(result, column, name) = result.figures.at(column).at(name)
#let share(result, column, name) = value(result, column, name + " (%)") + "%"
#let distance(column) = value(scenes, column, "YAMNet Fréchet distance")
#let matched = "procsynth, recorded prompts"
#let full-name(author) = author.firstname + " " + author.lastname

#let conditions(result) = {
  let given = result.conditions
  let (first, last) = (given.seeds.first, given.seeds.last)
  [#given.at("set").prompts prompts, #if first == last [seed #first] else [seeds #first to #last], ]
  [procsynth #given.version, #given.date]
}
#let ruled(columns, align, headings, cells, gap: 2.6pt) = table(
  columns: columns, align: align, stroke: none, inset: (x: 5pt, y: gap),
  table.header(table.hline(), ..headings.map(strong), table.hline(stroke: 0.4pt)),
  ..cells, table.hline(),
)
#let result-table(result) = {
  let (headings, ..rows) = result.table
  let widths = (auto,) + (2.1cm,) * (headings.len() - 1)
  ruled(widths, (x, _) => bottom + if x == 0 { left } else { right }, headings, rows.flatten())
}

#let heading-text = "Sound Scene Synthesis by Rules and Physics"
#set document(title: heading-text, author: entrants.authors.map(full-name))
#set page(
  paper: "a4", margin: (x: 2.2cm, y: 2.3cm), numbering: "1",
  header: text(8pt)[Detection and Classification of Acoustic Scenes and Events 2024, Task 7 #h(1fr) #entrants.label],
)
#set text(10pt, lang: "en", region: "gb")
#set par(justify: true)
#set heading(numbering: "1.1")
#show heading.where(level: 1): set text(12pt)
#show heading.where(level: 2): set text(10pt)
#show table: set text(9pt, hyphenate: false)
#show table: set par(justify: false)
#show figure: set block(above: 1.4em, below: 1.4em)
#show figure.caption: set text(9pt, hyphenate: false)
#show figure.where(kind: table): set figure.caption(position: top)

#align(center)[
  #set par(justify: false)
  #text(16pt, strong(heading-text))

  Technical report on #entrants.name

  #for author in entrants.authors [
    #strong(full-name(author))#if author.corresponding [ (corresponding)], #author.affiliation, #author.email \
  ]
]

#heading(numbering: none)[Abstract]

We describe procsynth, which turns a text prompt into a sound scene with *0 trainable parameters* and no recordings. A
rule-based parser makes a scene of the prompt, #facts.recipes procedural recipes make its sounds from models of throats,
struck bodies, friction, bubbles and engines, and a mixer places them. Counts and order are exact, and a clip takes
#value(speed, "procsynth", "mean processor time (ms)") ms of processor time. #if mixes != none [
  Over #mixes.conditions.at("set").prompts everyday sounds with the task's backgrounds, the tagger YAMNet hears the
  foreground in #share(mixes, "procsynth", "heard") of our clips, and the background too in
  #share(mixes, "procsynth", "both heard"). It
] else [The tagger YAMNet] hears the foreground in
#share(scenes, "procsynth", "heard") of our clips for the development prompts, on which we practised most. Where we had the sound engineer's clip too,
it hears #share(scenes, matched, "heard") of ours and #share(scenes, "recordings", "heard") of the engineer's. That tagger
also guided development, so these figures flatter us.
#if official == none [The official Fréchet Audio Distance (FAD) was not measured, and we] else [We] report no ratings by
people.

= Method

Task 7 asks for 4 s of sound for a prompt that names a foreground and a background @task @rules.

#let stage(name, detail) = box(
  width: 100%, height: 1.65cm, inset: 5pt, radius: 3pt, stroke: 0.5pt, fill: luma(246),
  align(center + top, par(justify: false, leading: 0.5em, text(8.5pt, hyphenate: false)[*#name* \ #detail])),
)
#let flow(name) = stack(spacing: 1pt, text(8pt, emph(name)), text(14pt, sym.arrow.r.long))
#figure(
  grid(
    columns: (auto, 1fr) * 4 + (auto,), align: center + horizon, column-gutter: 3pt,
    flow[prompt], stage[Parser][terms, clauses, binding, assembly],
    flow[scene], stage[Recipes][an individual, its events and their rhythm],
    flow[dry], stage[Place][motion, air, ground and room],
    flow[stems], stage[Mix][loudness, noise floor and ceiling],
    flow[clip],
  ),
  caption: [From a prompt to a clip. Each layer of the scene passes through its recipe and its place alone.],
) <pipeline>

== From words to a scene

The first stage of @pipeline is a tokeniser and nine steps of rules. They find the longest known phrases, cut the prompt
into clauses, score every reading of a clause as a source and an action, and hand out modifiers, counts and places
(@readings). An adjective moves a physical parameter, such as size, material or effort. A noun that no recipe lists gets
the nearest known source by WordNet @wordnet. A word that cannot be used is reported, and a prompt with no known sound gets room
tone and a warning, so every prompt gets a clip.

#figure(
  ruled(2, left, ("Words", "Reading"), facts.example.readings.map(it => (it.words, it.meaning)).flatten()),
  caption: [What the parser makes of "#facts.example.prompt".],
) <readings>

== From a scene to sounds

A recipe says how one source makes one sound. A source inherits the recipes of its kind, so #facts.recipes recipes serve
#facts.sources sources. A recipe first draws an individual, such as this dog's pitch and the length of its throat, and then
yields events that each differ a little. The library lays those out in time, which is why "twice" gives exactly two, and
why "a dog" is one dog. Backgrounds are recipes too. All share a small set of models, compiled by Numba:

/ Voices: A pulse source with jitter, subharmonics and breath, through formants that follow the throat's length and the
  mouth's opening. Speech is a murmur with no words.
/ Bodies: Banks of damped modes, set by material, shape and size, and driven by an impact or by any other force.
/ Friction: Stick and slip for creaks and squeals, and scraping and rolling over a rough surface.
/ Particles: Many small events, such as bubbles, drops, crackles and grains.
/ Machines: Uneven firing pulses through an exhaust, and electric motors heard through their casing.

All randomness comes from a hash of the seed and the prompt. So a clip can be made again, does not depend on the other
prompts of the list, and shares its background with no other prompt.

== Place and mix

A moving source passes through a delay line that follows its distance, which gives Doppler shift, with spreading, air loss
after ISO 9613-1 and a ground echo. A room has image sources @pyroomacoustics for its early echoes and a noise tail with its reverberation time in several
bands; an open place has a ground reflection and a few smeared echoes. The seed draws where the microphone stands
and when the foreground enters and stops. Layers are levelled by their loudness while they sound. The background is then lowered as
far as it masks the foreground's own bands, and dips a little in those bands while the foreground sounds. One gain sets the peak, and there
is no limiter. @spectrograms shows a clip for each foreground category.

#figure(
  image("spectrograms.png", width: 100%, alt: "Spectrograms of six clips"),
  placement: auto,
  caption: [
    An alarm, an animal, an entrance, a person, a tool and a vehicle: seed #facts.picture_seed of each prompt, rendered
    for this report.
  ],
) <spectrograms>

= Results

The judge is YAMNet, trained on AudioSet @audioset (SHA-256 #raw(scenes.conditions.model.sha256.slice(0, 12))…), on peak-normalised clips. A sound is
_heard_ if a right label is among the top 5 (top 10 in a scene) with a score of at least 0.05, and the clip is not heard as
plain noise. The right labels for each prompt are model-labelled. A clip _sounds synthetic_ if music, a synthesiser, a
plain tone or a sound effect is among the top 3.

#if mixes != none [
  == Everyday sounds over backgrounds

  The evaluation prompts have other sources than the development prompts, so @mixes is our best guess at them.

  #figure(result-table(mixes), caption: [Everyday sounds over the four backgrounds (#conditions(mixes)).]) <mixes>
]

== Development scenes

@scenes sets our clips beside the sound engineer's and two controls: our scenes with the foreground taken out, and white,
pink and brown noise. The Fréchet distance from the engineer's clips, on YAMNet's embeddings with one clip a prompt, is
#distance(matched) for our clips, #distance("backgrounds alone") for backgrounds alone and #distance("noise") for noise.
*It is not the official FAD*, which uses PANNs embeddings @panns, and cannot be compared with it.
#if official == none [*The official FAD was not measured.*] else [
  On #raw(official.conditions.embedding) embeddings, the FAD between #official.conditions.other.vectors of our clips and the
  development set is *#value(official, "embeddings", "Fréchet distance")*.
]

#figure(
  result-table(scenes),
  caption: [
    Development scenes (#conditions(scenes)). The last four columns cover the #value(scenes, "recordings", "clips")
    prompts with a recording.
  ],
) <scenes>

== Single sounds

@esc50 covers classes of ESC-50 @piczak, beside its recordings, and @catalogue a wider list of everyday sounds. _Likeness_ is the share of recordings whose
nearest neighbour, by embedding, is one of our clips and not another recording. It would be about a half if the two could
not be told apart; ours is #share(esc50, "procsynth", "likeness"). _Variety_ is the distance between our clips of a class over that between its recordings.

#v(0.5em)
#grid(
  columns: (1.25fr, 1fr), column-gutter: 1.5em,
  [#figure(result-table(esc50), caption: [ESC-50 (#conditions(esc50)).]) <esc50>],
  [#figure(result-table(catalogue), caption: [Everyday sounds (#conditions(catalogue)).]) <catalogue>],
)

== Speed

Once its inner loops are compiled, a whole clip takes a mean of #value(speed, "procsynth", "mean processor time (ms)") ms of
processor time, and #value(speed, "procsynth", "mean time (ms)") ms by the clock (#conditions(speed)\;
#speed.conditions.machine). It needs no GPU, and no network after the install.

= Limits

- A tagger is not a listener. A caricature can be recognised and still sound poor, and YAMNet hears nothing above 7.5 kHz.
- No constant was fitted by an optimiser, but the recipes were revised in the light of this tagger, these prompts and these
  recordings. The figures are development figures, and sources that are new to us are likely to do worse.
- A Fréchet distance on so few clips is biased upwards, and compares only sets of one size.
- Coverage ends with the recipes: an unknown source gets its nearest relative, or room tone. Prompts must be in English.
  There is no music and no intelligible speech.

= External resources

No recording, impulse response, embedding or trained model takes part in synthesis. Development, however, was guided by
recordings, by two taggers (YAMNet and GPVAD), by sets of captions and titles, and by the AudioSet and UCS taxonomies. WordNet is
the only outside data that the system itself holds.

#let listed(resource) = (
  if "url" in resource [#resource.name \ #text(7.5pt, link(resource.url))] else { resource.name },
  resource.use,
)
#let resource-table(name, items) = ruled((1fr, 1.1fr), left, (name, "Use"), items.map(listed).flatten(), gap: 5pt)
#let (software, data, reading) = facts.resources
#resource-table("In synthesis", software + data.filter(it => "in_synthesis" in it))
#resource-table("In development and evaluation only", data.filter(it => "in_synthesis" not in it) + reading)

#bibliography("references.yaml", title: [References], style: "ieee")

#par(justify: false)[This report describes procsynth #facts.version. The notebook is at #link(entrants.colab_url).]
