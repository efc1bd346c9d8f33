package toybench.games.bisonlaunch.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.bot.ExpertBot;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Strip;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.view.parts.Clearing;

class DirectorTest {
  /** The expert's run, with every upgrade at a step. */
  static Flight endless(int step) {
    String owned = Integer.toString(step);
    Map<String, String> upgrades = Map.of("top-speed", owned, "glider", owned, "slam-power", owned);
    return Strip.GAME.start(
        Strip.BUILT_IN, RunSetup.choose(Strip.GAME, Strip.BUILT_IN, 1, Track.ENDLESS, upgrades));
  }

  @Test
  void heStaysLeftOfCentreWithTheGroundAndTheRoadAheadInView() {
    for (double aspect : List.of(4.0 / 3, 568.0 / 320, 32.0 / 9)) {
      Flight flight = endless(5);
      Bot<Flight> expert = new ExpertBot();
      Director view = flying(aspect);
      for (int tick = 0; tick < Ticks.of(30); tick++) {
        flight.step(expert.next(flight));
        follow(view, flight, Ticks.SECONDS);
        assertThat(-view.left() / view.width()).isBetween(0.28, 0.46);
        assertThat(view.bottom()).isLessThan(-Highway.EDGE);
        assertThat(view.top()).isGreaterThan(flight.bison().y() + Bison.RADIUS);
        assertThat(view.right()).isLessThan(Track.AHEAD);
        if (tick > Ticks.of(3)) {
          assertThat(view.right()).isGreaterThan(0.5 * flight.bison().speed());
        }
      }
      assertThat(flight.haul().slams()).isPositive();
    }
  }

  @Test
  void theCameraBrakesForASlamOverSeveralFrames() {
    Flight flight = endless(0);
    Director view = flying(16.0 / 9);
    flight.step(Strip.PRESS);
    for (int tick = 0; tick < Ticks.of(1); tick++) {
      flight.step(InputFrame.NONE);
      follow(view, flight, Ticks.SECONDS);
    }
    double before = view.origin() + view.left();
    flight.step(Strip.PRESS);
    follow(view, flight, Ticks.SECONDS);
    assertThat(flight.bison().diving()).isTrue();
    assertThat(view.origin() + view.left() - before)
        .isGreaterThan(0.5 * flight.bison().speed() * Ticks.SECONDS);
  }

  @ParameterizedTest
  @CsvSource({"568, 320, 0.57, 0.2", "320, 568, 0.63, 0.18"})
  void allOfHimShowsInTheClearingOfAPhonesShop(
      double width, double height, double middle, double open) {
    Flight flight = endless(0);
    Director view = flying(width / height);
    follow(view, flight, 0);
    view.setShot(Director.Shot.SHOP);
    view.keepTo(new Clearing(middle, open));
    for (int tick = 0; tick < Ticks.of(3); tick++) {
      follow(view, flight, Ticks.SECONDS);
    }

    double heart = flight.bison().y() * Math.cos(Director.TILT) - view.bottom();
    assertThat((heart - Bison.RADIUS) / view.height()).isGreaterThan(middle - open / 2);
    assertThat((heart + Bison.RADIUS) / view.height()).isLessThan(middle + open / 2);
  }

  @Test
  void itSettlesAlikeAtAnyFrameRate() {
    assertThat(heightAfterLaunch(30)).isCloseTo(heightAfterLaunch(240), within(0.3));
  }

  private static double heightAfterLaunch(int hertz) {
    Flight flight = endless(5);
    Director view = flying(16.0 / 9);
    follow(view, flight, 0);
    flight.step(Strip.PRESS);
    for (int frame = 0; frame < hertz; frame++) {
      follow(view, flight, 1.0 / hertz);
    }
    return view.height();
  }

  private static Director flying(double aspect) {
    Director view = new Director();
    view.setShot(Director.Shot.FLIGHT);
    view.setAspect(aspect);
    return view;
  }

  private static void follow(Director view, Flight flight, double seconds) {
    view.advance(flight, flight.bison().x(), flight.bison().y(), seconds);
  }
}
