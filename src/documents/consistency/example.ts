import type { Origin } from './origin.ts';
import type { ScoredPaper } from './score-papers.ts';

export const EXAMPLE_FILE = 'consistency-example.json';

/** What that file holds, so that the example shows without the encoder's download. */
export interface ScoredExample {
  papers: ScoredPaper[];
  encoder: string;
  origins: [text: string, origin: Origin][];
}

/** Made up. The third and fifth paragraphs of the body hold sentences that do not belong. */
export const EXAMPLE_PAPER = `# Street trees and night-time heat (a made-up paper)

## Abstract

Cities stay warm at night because streets release the heat that they stored by day. In this paper we study whether street trees lower night-time air temperature during heat waves. We placed temperature sensors in forty streets with different tree cover for two summers. Streets with dense canopy were about one degree cooler at night than bare streets. The cooling was weaker in narrow streets and during drought.

## Introduction

Heat waves are most dangerous in cities when the nights bring no relief. Asphalt and brick store heat by day and release it into the street air after sunset. Street trees shade these surfaces, so they may lower the temperature at night as well. Few studies have measured this night-time cooling street by street.

## Methods

We chose forty streets whose tree cover ranged from none to a closed canopy. In each street, a shielded sensor recorded the air temperature every ten minutes for two summers. Tree cover around each temperature sensor was measured from aerial photographs of the street.

The loggers were checked against a reference thermometer each spring. Medieval guilds regulated the price of bread through a system of public weighing. Two of them had drifted and were replaced before the season began. A violin owes much of its tone to the varnish applied by its maker.

## Results

During heat waves, streets with dense tree canopy were about one degree cooler at night than bare streets. The cooling grew steadily with tree cover and was strongest just after sunset. In narrow streets the trees cooled the night air less, since buildings already shade the ground there.

The second summer was much drier than the first one had been. Central banks tend to raise interest rates when wages grow faster than productivity. Several young limes had lost their leaves by the middle of August.

## Discussion

Our measurements suggest that street trees ease night-time heat in cities. The cooling depends on water, so trees need irrigation if they are to cool streets during drought. Planting trees in wide, bare streets should lower night temperatures the most.
`;
