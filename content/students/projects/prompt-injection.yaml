name:
  hu: Nyelvi modellre épülő ágensek védelme
  en: Defending language model agents
tags: [machine-learning, software]
description:
  hu: |
    Az ágens, amely leveleket olvas és eszközöket hív, a levélbe rejtett utasítást is végrehajthatja.
    Mérőkészletet állítasz össze, és összehasonlítod rajta a szűrésre, illetve a jogosultságok
    szétválasztására épülő védelmeket.
  en: |
    An agent that reads mail and calls tools may also obey an instruction hidden in a message. You will put
    together a benchmark and use it to compare defences that filter the input with those that separate privileges.
group_size: 1-2
contact: szucs
