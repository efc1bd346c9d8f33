package toybench.games.mousehouse.view.menu;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.content.Content;
import toybench.games.mousehouse.progress.Best;
import toybench.games.mousehouse.progress.Progress;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** A button for each course, with the player's bests on it. It scrolls when there are many. */
final class CoursePicker {
  /** What a button shows. */
  private record Entry(String id, CourseSpec course, Optional<Best> best) {}

  private final Words words;
  private final Consumer<String> choose;
  private final VBox list = Widgets.column("course-list");
  private final Scroller scroller = new Scroller(list);
  private final Map<String, Button> buttons = new LinkedHashMap<>();
  private List<Entry> shown = List.of();
  private String chosen = "";

  CoursePicker(Words words, Consumer<String> choose) {
    this.words = words;
    this.choose = choose;
    scroller
        .viewportBoundsProperty()
        .addListener((_, _, _) -> scroller.reveal(buttons.get(chosen)));
  }

  Region node() {
    return scroller;
  }

  void show(Content content, Race race, Progress progress) {
    SortedMap<String, CourseSpec> courses = content.all(CourseSpec.KIND);
    List<Entry> entries =
        CourseSpec.ids(content).stream()
            .map(id ->
                new Entry(
                    id,
                    Objects.requireNonNull(courses.get(id)),
                    progress.best(id, race.mode(), content)))
            .toList();
    if (!entries.equals(shown)) {
      shown = entries;
      // The buttons are kept, and with them the focus.
      list.getChildren().setAll(entries.stream().map(this::button).toList());
      buttons.values().retainAll(list.getChildren());
    }
    chosen = race.level();
    buttons.forEach((id, button) -> Widgets.mark(button, "chosen", id.equals(chosen)));
    scroller.reveal(buttons.get(chosen));
  }

  private Button button(Entry entry) {
    String id = entry.id();
    ObservableValue<String> name = words.following(() -> words.choose(entry.course().name(), id));
    Button button =
        buttons.computeIfAbsent(
            id, _ -> Widgets.button("course-" + id, name, () -> choose.accept(id), "course"));
    button.textProperty().bind(name);
    VBox text = Widgets.column("course-text", Widgets.paragraph(name, "course-name"), bests(entry));
    HBox face =
        Widgets.row(
            "course-face", Emblem.of(entry.course().room().decor()).node(), Widgets.growing(text));
    button.setGraphic(new CardFace("course-card", face));
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }

  private Node bests(Entry entry) {
    if (entry.best().isEmpty()) {
      return Widgets.label(words.text("title.unraced"), "soft");
    }
    Best best = entry.best().orElseThrow();
    long wedges =
        entry.course().pieces().stream().filter(piece -> piece.kind() == Kind.CHEESE).count();
    Label place = Widgets.label(words.text("place", best.place()), "medal");
    Widgets.mark(place, "leading", best.place() == 1);
    Label time = Widgets.label("best-time");
    time.setText(Clock.ofHundredths(best.seconds()));
    Label cheese = Widgets.label("best-cheese");
    cheese.setText(Math.min(best.cheese(), wedges) + "/" + wedges);
    cheese.setGraphic(Emblem.CHEESE.node());
    return Widgets.row("course-bests", place, time, cheese);
  }
}
