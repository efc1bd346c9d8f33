package toybench.editors.level;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import toybench.editors.frame.Commands;
import toybench.editors.frame.InspectorPanel;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Selection;
import toybench.editors.sheet.Fields;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The properties of the selected entity or, with none, of the level. */
final class Inspector {
  private final LevelGame game;
  private final Words words;
  private final Desk desk;
  private final ObjectNode firstSettings;
  private final InspectorPanel panel;
  private final Label size = Widgets.growing(Widgets.paragraph());
  private final Node levelActions;

  /** {@code done} is run when Enter has ended the typing in a row. */
  Inspector(LevelGame game, Desk desk, Commands commands, Runnable done) {
    this.game = game;
    this.desk = desk;
    words = game.words();
    firstSettings = desk.level().settings();

    levelActions = Widgets.row("inspector-actions", size, commands.button("resize", Icon.FIT));
    panel =
        new InspectorPanel(
            words, commands, done, this::fill, List.of(desk.selection(), desk.history().current()));
    panel.node().getChildren().add(levelActions);
    panel.frame();
  }

  InspectorPanel panel() {
    return panel;
  }

  private void fill() {
    Selection selection = desk.selection().get();
    Widgets.show(levelActions, selection.isEmpty());

    if (selection.only().isPresent()) {
      showEntity(selection.only().get());
    } else if (selection.isEmpty()) {
      showLevel();
    } else {
      Area span = selection.span(desk.level()).orElseThrow();
      panel.show(words.get("selection", span.width(), span.height()), "selection", List.of(), true);
    }
  }

  private void showLevel() {
    TileLevel level = desk.level();

    size.setText(words.get("size", level.width(), level.height()));
    Fields fields =
        new Fields(
            words,
            "property.level",
            level.settings(),
            firstSettings,
            changed -> desk.history().commit("property", desk.level().withSettings(changed)));
    panel.show(
        words.get("menu.level"),
        "level",
        game.kind().type().shape().fields().stream()
            .flatMap(field -> fields.of(field, List.of()).stream())
            .toList(),
        false);
  }

  private void showEntity(int index) {
    Entity entity = desk.level().entities().get(index);
    EntityKind kind = entity.kind();
    Optional<Swatch.OfEntity> swatch = desk.swatchOf(entity);

    ObjectNode initial = swatch.map(Swatch.OfEntity::fresh).orElse(entity).values();
    Fields fields =
        new Fields(
            words,
            "property." + kind.key(),
            entity.values(),
            initial,
            changed -> change(entity, changed));
    panel.show(
        swatch.map(game::nameOf).orElse(words.get("entity." + kind.key())),
        List.of(kind, index),
        desk.level().shapeOf(kind).fields().stream()
            .flatMap(field ->
                fields
                    .of(field, game.format().choices(game.content(), kind, field.name()))
                    .stream())
            .toList(),
        true);
  }

  /** A reload from disk may have moved or removed the entity while its row was being typed in. */
  private void change(Entity shown, ObjectNode values) {
    List<Entity> entities = desk.level().entities();
    int index =
        desk.selection()
            .get()
            .only()
            .filter(selected -> entities.get(selected).equals(shown))
            .orElse(entities.indexOf(shown));
    if (index >= 0) {
      desk.history().commit("property", desk.with(index, new Entity(shown.kind(), values)));
      panel.frame();
    }
  }
}
