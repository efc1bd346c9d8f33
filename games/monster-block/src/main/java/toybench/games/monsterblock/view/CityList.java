package toybench.games.monsterblock.view;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import toybench.engine.content.Content;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The title's choice between the numbered block and the user's cities. With none it is hidden. */
final class CityList {
  private static final int LONGEST_NAME = 40;

  private final GameHost host;
  private final FlowPane choices = Widgets.styled(new FlowPane(), "city-choices");
  private final Scroller node = Widgets.styled(new Scroller(choices), "city-list");
  private final Map<String, Button> buttons = new HashMap<>();
  private SortedMap<String, SortedMap<String, String>> shownNames = new TreeMap<>();

  CityList(GameHost host) {
    this.host = host;
    node.setId("cities");
    Widgets.show(node, false);
    node.viewportBoundsProperty().map(Bounds::getHeight).subscribe((_, _) -> revealChosen());
  }

  /** A city's name on one line, or its id if it has none. */
  static String name(Words words, SortedMap<String, String> names, String id) {
    String given = words.choose(names, id).strip().replaceAll("\\s+", " ");
    String name = given.isEmpty() ? id : given;
    return name.codePointCount(0, name.length()) <= LONGEST_NAME
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
  }

  Node node() {
    return node;
  }

  void show(Content content) {
    SortedMap<String, SortedMap<String, String>> names = new TreeMap<>();
    content.all(CitySpec.KIND).forEach((id, city) -> names.put(id, city.name()));
    // The buttons stay while they can, as one of them may have the focus.
    if (!names.equals(shownNames)) {
      shownNames = names;
      fill();
    }
    String level = host.flow().setup().level();
    buttons.forEach((id, button) -> Widgets.mark(button, "chosen", id.equals(level)));
  }

  /** The game may be opened at a city far down the list. */
  private void revealChosen() {
    node.reveal(buttons.get(host.flow().setup().level()));
  }

  private void fill() {
    Words words = host.words();
    buttons.clear();
    choices.getChildren().clear();
    Widgets.show(node, !shownNames.isEmpty());
    add("numbered-block", CitySpec.NUMBERED_BLOCK, words.text("title.numbered"));
    shownNames.forEach(
        (id, names) -> add("city-" + id, id, words.following(() -> name(words, names, id))));
  }

  private void add(String id, String level, ObservableValue<String> text) {
    Button button =
        Widgets.button(
            id,
            text,
            () -> host.flow().choose(host.flow().setup().withLevel(level)),
            "city-choice");
    button.setMnemonicParsing(false);
    button.setWrapText(false);
    button.setMinWidth(Region.USE_COMPUTED_SIZE);
    button.layoutYProperty().subscribe(this::revealChosen);
    buttons.put(level, button);
    choices.getChildren().add(button);
  }
}
