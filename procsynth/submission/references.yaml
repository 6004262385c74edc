task:
  type: web
  title: Sound Scene Synthesis at the DCASE 2024 Challenge
  author: ["Lagrange, M.", "Lee, J.", "Tailleur, M.", "Heller, L. M.", "Choi, K.", "McFee, B.", "Imoto, K.", "Okamoto, Y."]
  date: 2025
  url: https://arxiv.org/abs/2501.08587
rules:
  type: web
  title: "DCASE 2024 Challenge, Task 7: Sound Scene Synthesis"
  url: https://dcase.community/challenge2024/task-sound-scene-synthesis
wordnet:
  type: article
  title: "WordNet: A Lexical Database for English"
  author: ["Miller, G. A."]
  date: 1995
  parent: { type: periodical, title: Communications of the ACM, volume: 38, issue: 11 }
pyroomacoustics:
  type: article
  title: "Pyroomacoustics: A Python Package for Audio Room Simulation and Array Processing Algorithms"
  author: ["Scheibler, R.", "Bezzam, E.", "Dokmanić, I."]
  date: 2018
  parent: { type: proceedings, title: Proc. IEEE ICASSP }
audioset:
  type: article
  title: "Audio Set: An Ontology and Human-Labeled Dataset for Audio Events"
  author: ["Gemmeke, J. F.", "Ellis, D. P. W.", "Freedman, D.", "Jansen, A.", "Lawrence, W.", "Moore, R. C.", "Plakal, M.", "Ritter, M."]
  date: 2017
  parent: { type: proceedings, title: Proc. IEEE ICASSP }
panns:
  type: article
  title: "PANNs: Large-Scale Pretrained Audio Neural Networks for Audio Pattern Recognition"
  author: ["Kong, Q.", "Cao, Y.", "Iqbal, T.", "Wang, Y.", "Wang, W.", "Plumbley, M. D."]
  date: 2020
  parent: { type: periodical, title: "IEEE/ACM Transactions on Audio, Speech, and Language Processing", volume: 28 }
piczak:
  type: article
  title: "ESC: Dataset for Environmental Sound Classification"
  author: ["Piczak, K. J."]
  date: 2015
  parent: { type: proceedings, title: Proc. ACM Multimedia }
