"use strict";

for (const { section, solvers, setUp } of [
  { section: "race", solvers: data.offer.racers, setUp: setUpRace },
  { section: "trees", solvers: data.offer.racers.filter(({ findsAll }) => findsAll), setUp: setUpTrees },
  { section: "repair", solvers: data.offer.repairers, setUp: setUpRepair },
]) {
  if (solvers.length) setUp(solvers);
  else for (const part of document.querySelectorAll(`#${section}, #menu [href="#${section}"]`)) part.remove();
}
source.live?.setUp();
offerWayToMenu();
linkToLessons();
setUpConstruction();
setUpSplit();
setUpClasses();
showOdds();
address.start();
