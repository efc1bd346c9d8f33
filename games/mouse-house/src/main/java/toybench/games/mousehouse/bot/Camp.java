package toybench.games.mousehouse.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.ghost.Pilot;
import toybench.games.mousehouse.rules.ghost.Skill;
import toybench.games.mousehouse.rules.ghost.atlas.Attempt;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.mouse.Mouse;

/**
 * A state of a race that a proof can go on from. It is only ever copied.
 *
 * @param way the inputs that led to it
 */
record Camp(Race race, List<InputFrame> way) {
  /** The camp that some more inputs lead to. */
  Camp after(List<InputFrame> inputs) {
    Race copy = race.cheapCopy().orElseThrow();
    inputs.forEach(copy::step);
    return new Camp(copy, Stream.concat(way.stream(), inputs.stream()).toList());
  }

  /** Where a flawless pilot gets to along a route: to its end, unless it is held up for good. */
  Camp along(Route route, long seed, int mostTicks) {
    Race copy = race.cheapCopy().orElseThrow();
    List<InputFrame> inputs = new ArrayList<>(way);
    Pilot pilot = new Pilot(Skill.FLAWLESS, seed);
    while (copy.outcome() == Outcome.RUNNING
        && inputs.size() < mostTicks
        && !arrived(copy, route)) {
      InputFrame input =
          copy.countdown() > 0
              ? InputFrame.NONE
              : pilot.next(copy.mouse(), copy.course(), copy.tick() + 1, route);
      inputs.add(input);
      copy.step(input);
    }
    return new Camp(copy, inputs);
  }

  private static boolean arrived(Race race, Route route) {
    Mouse mouse = race.mouse();
    return race.countdown() == 0
        && (mouse.body().grounded() || Attempt.thrown(mouse))
        && route.secondsFrom(mouse.body(), route.join(mouse.body())) < 0.1;
  }
}
