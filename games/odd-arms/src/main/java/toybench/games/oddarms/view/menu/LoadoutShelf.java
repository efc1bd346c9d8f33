package toybench.games.oddarms.view.menu;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.LoadoutSpec;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.parts.Texts;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Widgets;

/** The named loadouts, the game's and the user's, each of which chooses a hero and its weapons. */
final class LoadoutShelf {
  private final Menus menus;
  private final Words words;
  private final Consumer<Loadout> choose;
  private final CardGrid grid = new CardGrid();
  private final Label parts = Widgets.paragraph("description");
  private final VBox node;
  private final Map<Button, Loadout> cards = new LinkedHashMap<>();
  private SortedMap<String, LoadoutSpec> shown = new TreeMap<>();
  private Node lead = grid;

  LoadoutShelf(Menus menus, Consumer<Loadout> choose) {
    this.menus = menus;
    this.choose = choose;
    words = menus.words();
    parts.setId("loadout-parts");
    node =
        Widgets.column(
            "loadout-shelf", grid, parts, Widgets.paragraph(words.text("named.how"), "soft"));
  }

  Region node() {
    return node;
  }

  boolean isEmpty() {
    return cards.isEmpty();
  }

  /** The card of the chosen loadout, or else the first. */
  Node lead() {
    return lead;
  }

  void show(Content content, Fight fight) {
    SortedMap<String, LoadoutSpec> offered = LoadoutSpec.playable(content);
    if (!offered.equals(shown)) {
      shown = offered;
      cards.clear();
      offered.forEach((id, spec) -> cards.put(card(id, spec), spec.loadout()));
      grid.show(List.copyOf(cards.keySet()));
    }
    Loadout chosen = fight.loadout();
    cards.forEach((card, loadout) -> Widgets.mark(card, "chosen", loadout.equals(chosen)));
    lead =
        cards.keySet().stream()
            .filter(card -> chosen.equals(cards.get(card)))
            .findFirst()
            .or(() -> cards.keySet().stream().findFirst())
            .map(Node.class::cast)
            .orElse(grid);
    List<ObservableValue<String>> names =
        Slot.of(chosen).stream().map(slot -> Texts.name(words, fight.specs(), slot)).toList();
    parts
        .textProperty()
        .bind(
            words.following(
                () ->
                    words.get(
                        "named.parts", names.stream().map(ObservableValue::getValue).toArray()),
                names.toArray(Observable[]::new)));
  }

  private Button card(String id, LoadoutSpec spec) {
    Button button =
        Widgets.button(
            "loadout-" + id,
            Texts.translated(words, spec.name(), id),
            () -> choose.accept(spec.loadout()),
            "loadout-card");
    HBox toys = Widgets.row("loadout-toys");
    Slot.of(spec.loadout()).forEach(slot -> toys.getChildren().add(menus.portraits().of(slot)));
    button.setGraphic(toys);
    button.setWrapText(true);
    return button;
  }
}
