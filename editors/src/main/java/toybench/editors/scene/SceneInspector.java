package toybench.editors.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import toybench.editors.frame.Commands;
import toybench.editors.frame.InspectorPanel;
import toybench.editors.scene.edit.Site;
import toybench.editors.sheet.Field;
import toybench.editors.sheet.Fields;
import toybench.engine.json.Shape;
import toybench.engine.scene.Item;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.Stock;
import toybench.ui.text.Words;

/** The properties of the selected item or, with none, of the level. */
final class SceneInspector {
  private final SceneGame game;
  private final SceneFormat format;
  private final Words words;
  private final Site site;
  private final ObjectNode firstSettings;
  private final InspectorPanel panel;

  /** {@code done} is run when Enter has ended the typing in a row. */
  SceneInspector(SceneGame game, Site site, Commands commands, Runnable done) {
    this.game = game;
    this.site = site;
    format = game.format();
    words = game.words();
    firstSettings = site.level().settings();
    panel =
        new InspectorPanel(
            words, commands, done, this::fill, List.of(site.selection(), site.history().current()));
    panel.frame();
  }

  InspectorPanel panel() {
    return panel;
  }

  private void fill() {
    List<Integer> selected = site.selected();
    if (selected.isEmpty()) {
      showLevel();
    } else if (selected.size() == 1) {
      showItem(selected.getFirst());
    } else {
      panel.show(words.get("selected", selected.size()), "selection", List.of(), true);
    }
  }

  private void showLevel() {
    Fields fields =
        new Fields(
            words,
            "property.level",
            site.level().settings(),
            firstSettings,
            changed -> site.history().commit("property", site.level().withSettings(changed)));
    Stream<Shape.Field> keys =
        game.kind().type().shape().fields().stream()
            .filter(field -> !format.lists().contains(field.name()));
    panel.show(words.get("menu.level"), "level", rows(fields, "", keys), false);
  }

  private void showItem(int index) {
    Item item = site.item(index);
    String id = format.stockOf(item);
    Item fresh =
        site.palette().stream()
            .filter(stock -> stock.id().equals(id))
            .findFirst()
            .map(Stock::item)
            .orElse(item);
    ObjectNode shown = format.spelledOut(game.content(), item);
    Fields fields =
        new Fields(
            words,
            "property." + item.list(),
            shown,
            format.spelledOut(game.content(), fresh),
            changed -> change(item, shown, changed));
    Shape.Fields shape = site.level().shapeOf(item);
    panel.show(
        game.nameOf(id),
        List.of(index, format.keys(item)),
        rows(fields, item.list() + ".", format.keys(item).stream().map(shape::field)),
        true);
  }

  /** A number's help is translated under the key that the tuner reads too. */
  private List<Field> rows(Fields fields, String path, Stream<Shape.Field> keys) {
    return keys.flatMap(key -> fields.within(key).stream())
        .map(row ->
            words
                .find("help." + game.kind().location() + path + row.id().replace('-', '.'))
                .filter(_ ->
                    row.entry() instanceof Field.Amount(Shape.Numeric range, _)
                        && range.help().equals(row.help()))
                .map(row::withHelp)
                .orElse(row))
        .toList();
  }

  /**
   * Only the key that changed is written, so the others stay left out. A reload from disk may have
   * moved or removed the item while its row was being typed in.
   */
  private void change(Item item, ObjectNode shown, ObjectNode changed) {
    List<Item> items = new ArrayList<>(site.level().items());
    int index =
        site.selected().stream()
            .filter(each -> items.get(each).equals(item))
            .findFirst()
            .orElse(items.indexOf(item));
    if (index < 0) {
      return;
    }
    for (String key : format.keys(item)) {
      if (!shown.path(key).equals(changed.path(key))) {
        items.set(index, items.get(index).with(key, changed.get(key)));
      }
    }
    site.history().commit("property", site.level().withItems(items));
    panel.frame();
  }
}
