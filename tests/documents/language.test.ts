import { expect, test } from 'vitest';
import { EXAMPLE } from '../../src/documents/author/example.ts';
import { author, consistency, detect } from '../../src/index.ts';
import { toCsv } from '../../src/text/csv.ts';

// Made up.
const TEXTS = {
  German:
    'Wir untersuchen, wie sich die Zahl der Falter an drei Lampen im Laufe eines Sommers verändert. Die Ergebnisse zeigen, dass der Schatten eine große Rolle spielt und dass kleine Arten oft übersehen werden. Außerdem wurde ein einfaches Modell an die Daten angepasst, das die Unterschiede zwischen den Orten gut erklärt.',
  Dutch:
    'Wij onderzoeken of het aantal nachtvlinders bij drie lampen in de zomer verandert, of dat het gelijk blijft. Het is duidelijk dat de schaduw van belang was en dat kleine soorten vaak worden gemist door tellers.',
  Danish:
    'Vi tæller natsværmere for at se, om antallet ændrer sig ved tre lamper i en by. Det er svært at have øje for de små arter, og skyggen ser ud til at have stor betydning for at finde dem i to af haverne.',
  Spanish:
    'Estudiamos cómo cambia el número de polillas en tres lámparas a lo largo de un verano. Los resultados muestran que la sombra tiene un papel importante y que las especies pequeñas se pasan por alto con frecuencia. Además, se ajustó un modelo sencillo a los datos, que explica bien las diferencias entre los lugares.',
  French:
    'Nous étudions comment le nombre de papillons change sur trois lampes au cours d’un été. Les résultats montrent que l’ombre joue un rôle important et que les petites espèces sont souvent oubliées. De plus, un modèle simple a été ajusté aux données, et il explique bien les différences entre les lieux.',
  Swahili:
    'Tulichunguza jinsi idadi ya nondo inavyobadilika kwenye taa tatu wakati wa kiangazi kimoja. Matokeo yanaonyesha kwamba kivuli kina umuhimu mkubwa na kwamba spishi ndogo mara nyingi hazionekani. Zaidi ya hayo, mfano rahisi ulilinganishwa na takwimu, nao unaeleza vizuri tofauti kati ya maeneo yote matatu.',
  Chinese:
    '我们研究了一个夏天里三盏灯旁飞蛾数量的变化。结果表明，树荫起着重要作用，而且体型较小的种类常常被遗漏。此外，我们用一个简单的模型拟合了数据，它很好地解释了各地点之间的差异。',
};

const tableOf = (...abstracts) =>
  new File(
    [
      toCsv(
        ['title', 'abstract', 'authors', 'year'],
        abstracts.map((text, at) => [`Paper ${at}`, text, 'Author A', 2024]),
      ),
    ],
    'papers.csv',
  );

test.each(Object.entries(TEXTS))('every tool refuses %s, and says why', async (_, text) => {
  const paper = `# A paper\n\n## Abstract\n\n${text}\n\n## Introduction\n\n${text}`;
  for (const file of [{ pasted: text }, new File([paper], 'paper.md'), tableOf(text)]) {
    for (const tool of [detect, author, consistency]) {
      await expect(tool({ files: [file] })).rejects.toThrow('English only');
    }
  }
});

test('in a batch, only the foreign texts go without a score', async () => {
  const files = [tableOf(TEXTS.German, EXAMPLE[7].abstract)];
  const [german, english] = (await detect({ files })).texts.map(({ outcomes }) => outcomes[1]);
  expect(german).toMatchObject({ signal: null, note: expect.stringMatching('English only') });
  expect(english.falsePositives).not.toBeNull();

  const { warnings } = await author({ files: [...EXAMPLE, ...files] });
  expect(warnings).toEqual([expect.stringMatching(/^Left out 1 paper: not English/)]);
});
