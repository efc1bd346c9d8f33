package toybench.games.circuitpuzzle.view.menu;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.circuitpuzzle.progress.Logbook;
import toybench.games.circuitpuzzle.progress.Progress;
import toybench.games.circuitpuzzle.progress.Stars;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Every level under its stage, with its stars and its best score. */
final class LevelsPage {
  private final GameHost host;
  private final Words words;
  private final Course course;
  private final Logbook logbook;
  private final Consumer<String> play;

  LevelsPage(GameHost host, Course course, Logbook logbook, Consumer<String> play) {
    this.host = host;
    this.course = course;
    this.logbook = logbook;
    this.play = play;
    words = host.words();
  }

  /** The focus starts on one of the levels. */
  Region create(String focused) {
    VBox page = Widgets.column("stages");
    for (LevelSpec.Stage stage : LevelSpec.Stage.values()) {
      add(page, "stage." + stage, course.inStage(stage), focused);
    }
    add(page, "stage.pack", course.others(), focused);
    return page;
  }

  private void add(VBox page, String heading, List<String> ids, String focused) {
    if (ids.isEmpty()) {
      return;
    }
    Label count = Widgets.label("soft", "digits");
    count.setText(course.stars(ids) + "/" + Stars.MOST * ids.size());
    CardGrid grid = new CardGrid();
    grid.keepFullRow();
    grid.show(ids.stream().map(id -> card(id, id.equals(focused))).toList());
    page.getChildren()
        .addAll(
            Widgets.row(
                "stage-head",
                Widgets.label(words.text(heading), "stage-name"),
                Widgets.spacer(),
                StarRow.star(true),
                count),
            grid);
  }

  private Button card(String id, boolean focused) {
    boolean open = course.open(id);
    Optional<Progress.Best> best = course.best(id);
    Label number = Widgets.label("level-number", "digits");
    number.setText(String.format(Locale.ROOT, "%02d", course.ids().indexOf(id) + 1));
    Label name =
        Widgets.paragraph(
            words.following(() -> words.choose(course.level(id).name(), id)), "strong");
    ObservableValue<String> state =
        words.following(() -> {
          if (open && logbook.board(id).begun()) {
            return words.get("levels.begun");
          }
          return best.map(found -> words.get("levels.best", found.score()))
              .orElse(words.get(open ? "levels.new" : "levels.locked"));
        });
    CardFace face =
        new CardFace(
            "level-face",
            Widgets.row(
                "level-head",
                number,
                Widgets.spacer(),
                StarRow.of(best.map(Progress.Best::stars).orElse(0))),
            name,
            Widgets.label(state, "soft"));
    Button card =
        Widgets.button(
            "level-" + id,
            name.textProperty(),
            open ? () -> play.accept(id) : () -> host.notices().warn(words.get("levels.refused")),
            "level-card");
    card.setGraphic(face);
    Widgets.mark(card, "locked", !open);
    Widgets.mark(card, "solved", best.isPresent());
    return focused ? Widgets.styled(card, Dialogs.FIRST_FOCUS) : card;
  }
}
