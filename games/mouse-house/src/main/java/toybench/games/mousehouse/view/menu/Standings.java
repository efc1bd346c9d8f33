package toybench.games.mousehouse.view.menu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.view.parts.Racer;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The order in which the mice finish, with the ghosts' race run on to its end. */
final class Standings {
  private record Finisher(Racer racer, OptionalDouble time) {}

  private Standings() {}

  static Node create(Race race, Words words) {
    List<OptionalDouble> times =
        race.ghosts().finalTimes(race.course(), race.tick(), Ticks.of(race.seconds()));
    List<Finisher> order = new ArrayList<>();
    for (int ghost = 0; ghost < times.size(); ghost++) {
      order.add(new Finisher(new Racer(ghost), times.get(ghost)));
    }
    order.sort(Comparator.comparingDouble(finisher -> finisher.time().orElse(Double.MAX_VALUE)));
    if (race.outcome() == Outcome.WON) {
      order.add(race.place() - 1, new Finisher(Racer.PLAYER, OptionalDouble.of(race.seconds())));
    } else {
      order.add(new Finisher(Racer.PLAYER, OptionalDouble.empty()));
    }
    VBox table = Widgets.column("standings");
    table.setId("standings");
    for (Finisher finisher : order) {
      boolean caught = finisher.racer().isPlayer() && race.outcome() == Outcome.LOST;
      table.getChildren().add(row(table.getChildren().size() + 1, finisher, caught, words));
    }
    return table;
  }

  private static Node row(int place, Finisher finisher, boolean caught, Words words) {
    Racer racer = finisher.racer();
    Label rank = Widgets.label("standing-place");
    Label time = Widgets.label("standing-time");
    if (finisher.time().isPresent()) {
      rank.setText(String.valueOf(place));
      time.setText(Clock.ofHundredths(finisher.time().orElseThrow()));
    } else {
      rank.setText("-");
      time.textProperty().bind(words.text(caught ? "result.caught" : "result.unfinished"));
    }
    return racer.dress(
        Widgets.row(
            "standing",
            rank,
            racer.face(),
            Widgets.label(racer.name(words), "standing-name"),
            Widgets.spacer(),
            time));
  }
}
