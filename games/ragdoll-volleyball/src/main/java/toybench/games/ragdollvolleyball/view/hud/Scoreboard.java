package toybench.games.ragdollvolleyball.view.hud;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.parts.Names;
import toybench.games.ragdollvolleyball.view.parts.Pictogram;
import toybench.ui.hud.Readout;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The points, who serves, the touches used, and what is at stake. */
final class Scoreboard {
  /** A rally is counted aloud from this many crossings. */
  private static final int NOTABLE_RALLY = 4;

  private final Words words;
  private final Team left = new Team(Side.LEFT);
  private final Team right = new Team(Side.RIGHT);
  private final Label stakes = Widgets.label("stakes", "shout");
  private final VBox node;
  private @Nullable Stakes shown;

  /** All that the texts depend on. */
  private record Stakes(Language language, Rival rival, int goal, boolean matchPoint, int rally) {}

  Scoreboard(Words words) {
    this.words = words;
    stakes.setId("stakes");
    node =
        Widgets.column(
            "scoreboard",
            Widgets.row("board", left.wing, left.points.node(), right.points.node(), right.wing),
            stakes);
    node.setId("scoreboard");
    node.setFillWidth(false);
    node.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
  }

  Region node() {
    return node;
  }

  void draw(Match match, double seconds, boolean reducedMotion) {
    left.draw(match, seconds, reducedMotion);
    right.draw(match, seconds, reducedMotion);
    boolean counting = match.phase() == Phase.RALLY && match.crossings() >= NOTABLE_RALLY;
    Stakes now =
        new Stakes(
            words.language(),
            match.rival(),
            match.tuning().match().points(),
            match.matchPoint(Side.LEFT) || match.matchPoint(Side.RIGHT),
            counting ? match.crossings() : 0);
    if (!now.equals(shown)) {
      shown = now;
      left.name.setText(Names.of(Side.LEFT, now.rival(), words));
      right.name.setText(Names.of(Side.RIGHT, now.rival(), words));
      stakes.setText(textOf(now));
      Widgets.mark(stakes, "urgent", now.matchPoint());
    }
  }

  private String textOf(Stakes now) {
    if (now.matchPoint()) {
      return words.get("hud.matchPoint");
    }
    return now.rally() > 0
        ? words.get("hud.rally", now.rally())
        : words.get("hud.firstTo", now.goal());
  }

  /** One side's half of the board. */
  private static final class Team {
    private final Side side;
    private final Readout points;
    private final Label name = Widgets.label("team-name", "shout");
    private final Node serve = Pictogram.BALL.node();
    private final HBox lamps = Widgets.row("lamps");
    private final VBox wing;

    Team(Side side) {
      this.side = side;
      String key = Words.keyOf(side);
      points = new Readout("points-" + key, Long::toString, 0.35);
      Widgets.styled(points.node(), "points", Names.team(side));
      serve.setId("serve-" + key);
      lamps.setId("touches-" + key);
      wing = Widgets.styled(Widgets.column("wing", serve, name, lamps), Names.team(side));
    }

    void draw(Match match, double seconds, boolean reducedMotion) {
      points.show(match.points(side), seconds, reducedMotion);
      serve.setVisible(match.server() == side);
      int allowed = match.tuning().match().touches();
      if (lamps.getChildren().size() != allowed) {
        lamps
            .getChildren()
            .setAll(
                Stream.generate(() -> Widgets.styled(Widgets.spacer(), "lamp"))
                    .limit(allowed)
                    .toList());
      }
      for (int i = 0; i < allowed; i++) {
        Widgets.mark(lamps.getChildren().get(i), "lit", i < match.touches(side));
      }
    }
  }
}
