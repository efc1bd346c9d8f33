package toybench.games.lightkeeper.view.menu;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.engine.sim.Outcome;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** A level won or, after the story's last, the ending. */
record ResultPage(GameHost host, Icons icons, Story story, Journey journey, RunResult result) {

  boolean isEnding() {
    List<String> ids = story.ids();
    return isWin() && !ids.isEmpty() && ids.getLast().equals(journey.course().id());
  }

  Region create(BiConsumer<String, Mode> play, Runnable levelSelect) {
    Words words = host.words();
    Course course = journey.course();
    String kind = isEnding() ? "ending" : isWin() ? "freed" : "over";
    Label verdict = Widgets.paragraph(words.text("result." + kind), "heading", "verdict");
    verdict.setId("verdict");
    HBox wisps = Widgets.row("wisps");
    List<Zone> freed = isEnding() ? List.of(Zone.values()) : List.of(course.level().zone());
    freed.forEach(zone -> wisps.getChildren().add(icons.wisp(zone, isWin())));
    CardGrid stats = new CardGrid();
    stats.show(
        Stream.of(
                Optional.of(stat("time", Clock.of((long) journey.seconds()))),
                found("coins", Happening.Kind.COIN, Tile.COIN),
                found("stars", Happening.Kind.SECRET, Tile.SECRET),
                Optional.of(stat("falls", String.valueOf(journey.count(Happening.Kind.FELL)))))
            .flatMap(Optional::stream)
            .toList());
    CardGrid others = new CardGrid();
    others.show(
        List.of(
            Widgets.button("play-again", words.text("result.again"), host.flow()::play, "quiet"),
            Widgets.button("level-select", words.text("menu.levels"), levelSelect, "quiet"),
            Widgets.button("watch", words.text("result.watch"), host.flow()::watchAgain, "quiet")));
    return Widgets.column(
        "result-card",
        wisps,
        verdict,
        Widgets.paragraph(
            words.text(isEnding() ? "result.ending.story" : "result.score", journey.score()),
            "title-line"),
        stats,
        Widgets.paragraph(standing(), "soft", "title-line"),
        Widgets.growing(onward(play, levelSelect)),
        others);
  }

  /** A replay can stop short of the cage. */
  private boolean isWin() {
    return journey.outcome() == Outcome.WON;
  }

  private Button onward(BiConsumer<String, Mode> play, Runnable levelSelect) {
    Course course = journey.course();
    List<String> ids = story.ids();
    int index = ids.indexOf(course.id());
    String key = "result.onward";
    Runnable action = levelSelect;
    // A replay's win is not the watcher's, so it opens nothing.
    boolean leadsOn = isWin() && index >= 0 && result.kind() != RunKind.REPLAY;
    if (leadsOn && isEnding() && course.mode() == Mode.NORMAL) {
      key = "result.plus";
      action = () -> play.accept(ids.getFirst(), Mode.PLUS);
    } else if (leadsOn && !isEnding()) {
      key = "result.next";
      action = () -> play.accept(ids.get(index + 1), course.mode());
    }
    return Widgets.button(
        "onward", Icon.NEXT, host.words().text(key), action, "primary", Dialogs.FIRST_FOCUS);
  }

  private ObservableValue<String> standing() {
    return switch (result.kind()) {
      case RANKED ->
          host.words().text(result.newBest() ? "result.newBest" : "result.best", result.best());
      case TUNED, ASSISTED -> host.words().text("result.unranked");
      case REPLAY -> host.words().text("run.replay");
    };
  }

  /** Empty if the level has none to find. */
  private Optional<Region> found(String name, Happening.Kind kind, Tile tile) {
    int placed = journey.course().map().placesOf(tile).size();
    return placed == 0
        ? Optional.empty()
        : Optional.of(stat(name, journey.count(kind) + "/" + placed));
  }

  private Region stat(String name, String value) {
    Label number = Widgets.label("stat-value");
    number.setId("result-" + name);
    number.setText(value);
    return Widgets.column(
        "stat", number, Widgets.label(host.words().text("result." + name), "soft"));
  }
}
