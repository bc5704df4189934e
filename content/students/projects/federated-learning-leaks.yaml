name:
  hu: Adatszivárgás a föderált tanulásban
  en: Data leaks in federated learning
tags: [machine-learning, privacy]
description:
  hu: |
    A résztvevők csak modellfrissítéseket osztanak meg, ezekből mégis visszanyerhető a tanítóadat egy
    része. Ismert támadásokat próbálsz ki táblázatos egészségügyi adatokon, és megméred, mekkora zaj
    állítja meg őket, és az mennyit ront a modellen.
  en: |
    Participants share only model updates, yet part of the training data can be recovered from them. You will try
    known attacks on tabular health records, and measure how much noise stops them and what that costs in
    accuracy.
group_size: 1-2
contact: [borostyan, szucs]
