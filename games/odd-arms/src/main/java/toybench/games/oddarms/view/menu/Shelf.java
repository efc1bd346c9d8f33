package toybench.games.oddarms.view.menu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.spec.Pitch;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Widgets;

/** The heroes, or one slot's weapons, to choose from, and what is said of the chosen one. */
final class Shelf {

  private static final int MOST_LARGE_CARDS = 10;

  private final Words words;
  private final Portraits portraits;
  private final String option;
  private final Consumer<String> choose;
  private final CardGrid grid = new CardGrid();
  private final VBox details = Widgets.column("details");
  private final VBox node;
  private final Map<String, Button> buttons = new HashMap<>();
  private List<Wares.Item> items = List.of();
  private String chosen = "";

  /** The option names the player's choice, and starts each button's id. */
  Shelf(Menus menus, String option, Consumer<String> choose) {
    this.option = option;
    this.choose = choose;
    words = menus.words();
    portraits = menus.portraits();
    details.setId(option + "-details");
    node = Widgets.styled(Widgets.column("shelf", grid, details), option + "-shelf");
    if (words.find("shelf." + option).isPresent()) {
      node.getChildren().addFirst(Widgets.paragraph(words.text("shelf." + option), "eyebrow"));
    }
  }

  Region node() {
    return node;
  }

  /** The chosen item's card. */
  Node chosenCard() {
    return Objects.requireNonNullElse(buttons.get(chosen), node);
  }

  void show(List<Wares.Item> offered, String chosenId) {
    if (offered.equals(items) && chosenId.equals(chosen)) {
      return;
    }
    if (!offered.equals(items)) {
      items = offered;
      buttons.clear();
      Widgets.mark(node, "many", items.size() > MOST_LARGE_CARDS);
      grid.show(items.stream().map(this::card).toList());
    }
    chosen = chosenId;
    buttons.forEach((id, button) -> Widgets.mark(button, "chosen", id.equals(chosenId)));
    items.stream().filter(item -> item.slot().id().equals(chosenId)).forEach(this::describe);
  }

  private Button card(Wares.Item item) {
    String id = item.slot().id();
    Button button =
        Widgets.button(
            option + "-" + id,
            Texts.translated(words, item.name(), id),
            () -> choose.accept(id),
            "toy-card");
    button.setGraphic(portraits.of(item.slot()));
    button.setWrapText(true);

    buttons.put(id, button);
    return button;
  }

  private void describe(Wares.Item item) {
    // Small windows have no room for names on the cards.
    details
        .getChildren()
        .setAll(
            Widgets.paragraph(
                Texts.translated(words, item.name(), item.slot().id()), "chosen-name"));
    Pitch pitch = item.pitch();
    if (pitch != null) {
      details
          .getChildren()
          .addAll(
              Widgets.paragraph(Texts.translated(words, pitch.description(), ""), "description"),
              point("pitch.style", pitch.style(), "good"),
              point("pitch.weakness", pitch.weakness(), "bad"));
    }
    if (!item.figures().isEmpty()) {
      FlowPane figures = Widgets.styled(new FlowPane(), "traits");
      item.figures().forEach(figure -> figures.getChildren().add(bar(figure)));
      details.getChildren().add(figures);
    }
  }

  private Region point(String key, SortedMap<String, String> text, String kind) {
    return Widgets.row(
        "point",
        Widgets.label(words.text(key), "point-name", kind),
        Widgets.growing(Widgets.paragraph(Texts.translated(words, text, ""))));
  }

  /** The bar is full for the best on the shelf. */
  private Region bar(Wares.Figure figure) {
    double best =
        items.stream()
            .flatMap(item -> item.figures().stream())
            .filter(other -> other.key().equals(figure.key()))
            .mapToDouble(Wares.Figure::value)
            .max()
            .orElseThrow();
    Meter meter = new Meter();
    meter.show(best > 0 ? figure.value() / best : 0);
    return Widgets.column(
        "trait",
        Widgets.label(words.text(figure.key(), figure.value(), figure.detail()), "strong"),
        meter);
  }
}
