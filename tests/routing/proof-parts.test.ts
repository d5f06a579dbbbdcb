import { expect, test } from "vitest";
import { cave } from "../../bench/routing-maps.ts";
import { seededRandom } from "../../src/core/random.ts";
import { Certifier } from "../../src/routing/cutting/certificate.ts";
import { borderCut, dominoCut, endingCut } from "../../src/routing/cutting/cut.ts";
import { CutFinder } from "../../src/routing/cutting/cut-finder.ts";
import { LinkGraph, valueIn } from "../../src/routing/cutting/link-graph.ts";
import { Relaxation } from "../../src/routing/cutting/relaxation.ts";
import { finish } from "../../src/routing/task.ts";
import { LocalSearch } from "../../src/routing/tour/local-search.ts";
import { makeLong, prepared } from "./methods.ts";

function linksOf(tours, order) {
  const cycle = [...order, tours.end];
  const links = cycle.map((from, index) => ({ from, to: cycle[(index + 1) % cycle.length], use: 1 }));
  return new LinkGraph(tours.size, links, tours.meter);
}

function allPairs(size) {
  return [...Array(size).keys()].flatMap((to) => [...Array(to).keys()].map((from) => [from, to]));
}

/** The relaxation over all links, with cuts added until none is found. */
function cutToTheEnd(tours) {
  const relaxation = new Relaxation(tours);
  const finder = new CutFinder(seededRandom("cuts"));
  relaxation.addLinks(allPairs(tours.size));
  for (let round = 0; round < 40; round++) {
    finish(relaxation.solve(Number.POSITIVE_INFINITY));
    relaxation.addCuts(finish(finder.find(relaxation.support(), relaxation.cuts, 2)));
  }
  finish(relaxation.solve(Number.POSITIVE_INFINITY));
  return relaxation;
}

test("the simplex method's solution keeps every row, and its prices prove its cost", () => {
  const { tours } = prepared(cave("simplex", 30, 40, 40));
  const relaxation = cutToTheEnd(tours);
  const support = relaxation.support();
  for (const { cut, lower, upper } of relaxation.prices()) {
    expect(valueIn(support, cut)).toBeGreaterThan(lower - 1e-4);
    expect(valueIn(support, cut)).toBeLessThan(upper + 1e-4);
  }
  const cost = support.links.reduce((sum, { from, to, use }) => sum + use * tours.cost(from, to), 0);
  const { bound } = finish(new Certifier(tours).certify(relaxation.prices()));
  expect(bound).toBeLessThan(cost + 1e-4);
  expect(bound).toBeGreaterThan(cost - 0.05);
});

test.each(["quick", "long"])("no good tour breaks a cut that a %s search finds", (length) => {
  const random = seededRandom("tours");
  let combs = 0;
  for (const seed of ["a", "b", "c"]) {
    const { tours, neighbours, standing } = prepared(cave(seed, 30, 40, 50));
    if (length === "long") makeLong(tours.meter);
    const { cuts } = cutToTheEnd(tours);
    combs += cuts.filter(({ sets }) => sets.length > 1).length;
    for (let attempt = 0; attempt < 20; attempt++) {
      standing.cost = Number.POSITIVE_INFINITY;
      finish(
        new LocalSearch(tours, neighbours, standing, [
          0,
          ...random.shuffled(standing.order.slice(1)),
        ]).settle(),
      );
      const tour = linksOf(tours, standing.order);
      expect(cuts.filter((cut) => valueIn(tour, cut) < cut.least || valueIn(tour, cut) % 2)).toEqual([]);
    }
  }
  expect(combs).toBeGreaterThan(0);
});

test("whatever the prices, a certificate stays below the cost of a tour that keeps its constraints", () => {
  const random = seededRandom("prices");
  const { tours, standing } = prepared(cave("prices", 9, 9, 3));
  const tour = linksOf(tours, standing.order);
  const stops = [...Array(tours.end).keys()].slice(1);
  const someOf = (nodes) => random.shuffled(nodes).slice(0, random.between(1, nodes.length - 1));
  let highest = Number.NEGATIVE_INFINITY;
  for (let attempt = 0; attempt < 2000; attempt++) {
    const sets = [1, 2, 3, 4].map(() => someOf([0, ...stops, tours.end]));
    const constraints = [endingCut(someOf(stops)), ...sets.map((nodes) => borderCut(nodes, tours.size))].map(
      (cut) => {
        const value = valueIn(tour, cut);
        return {
          cut,
          lower: value,
          upper: value + random.pick([0, 0, 2]),
          price: random.between(-300, 500) / 97,
        };
      },
    );
    highest = Math.max(highest, finish(new Certifier(tours).certify(constraints)).bound);
  }
  expect(highest).toBeLessThanOrEqual(standing.cost);
  expect(highest).toBeGreaterThan(standing.cost / 2);
});

function anyDominoCut(size, random) {
  const nodes = () => random.shuffled(Array(size).keys());
  const dominoes = Array.from({ length: random.pick([1, 3, 3, 5]) }, () => {
    const [all, middle] = [nodes(), random.between(1, size - 2)];
    return [all.slice(0, middle), all.slice(middle, random.between(middle + 1, size - 1))];
  });
  return dominoCut(nodes().slice(0, random.between(0, size)), dominoes, size);
}

test("every tour keeps every domino cut, and a certificate counts its links as the relaxation does", () => {
  const random = seededRandom("dominoes");
  const { tours } = prepared(cave("dominoes", 9, 9, 4, 0));
  const stops = [...Array(tours.end).keys()].slice(1);
  let tight = 0;
  for (let attempt = 0; attempt < 1500; attempt++) {
    const cut = anyDominoCut(tours.size, random);
    const value = valueIn(linksOf(tours, [0, ...random.shuffled(stops)]), cut);
    expect(value >= cut.least && value <= cut.most && value % 2 === 0).toBe(true);
    if (value === cut.least) tight++;

    const price = random.between(-8, 16) / 4;
    const savings = allPairs(tours.size).map(([from, to]) => {
      const link = new LinkGraph(tours.size, [{ from, to, use: 1 }], tours.meter);
      return Math.min(0, tours.cost(from, to) - price * valueIn(link, cut));
    });
    const { bound } = finish(new Certifier(tours).certify([{ cut, lower: value, upper: value, price }]));
    expect(bound).toBe(savings.reduce((sum, saving) => sum + saving, price * value));
  }
  expect(tight).toBeGreaterThan(0);
});

test.each([Number.NaN, Number.POSITIVE_INFINITY, 1e17])("a price of %d proves nothing", (price) => {
  const { tours } = prepared(cave("prices", 9, 9, 3));
  const constraints = [{ cut: borderCut([1], tours.size), lower: 2, upper: 2, price }];
  expect(finish(new Certifier(tours).certify(constraints)).bound).toBe(Number.NEGATIVE_INFINITY);
});
