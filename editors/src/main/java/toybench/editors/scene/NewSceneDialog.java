package toybench.editors.scene;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import toybench.editors.frame.Background;
import toybench.editors.frame.StartsDialog;
import toybench.editors.scene.view.Portraits;
import toybench.engine.model.Model;
import toybench.engine.scene.SceneLevel;
import toybench.ui.game.SceneArt;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Offers a game's templates, copies of its built-in levels, and what a seed lays out. */
final class NewSceneDialog {
  private static final int PICTURE_HEIGHT = 104;

  private final SceneGame game;
  private final Words words;
  private final StartsDialog<SceneLevel> dialog;
  private final SequencedMap<ImageView, SceneLevel> pictures = new LinkedHashMap<>();

  NewSceneDialog(SceneGame game, Dialogs dialogs, Consumer<SceneLevel> begin) {
    this.game = game;
    words = game.words();
    dialog =
        new StartsDialog<>(
            "new-scene-dialog", words.text("new." + game.kindId()), words, dialogs, begin);
  }

  void open() {
    List<StartsDialog.Start<SceneLevel>> templates = new ArrayList<>();
    game.format()
        .templates(game.content())
        .forEach((id, level) ->
            templates.add(
                start(
                    id, words.get("template." + id), words.get("template." + id + ".tip"), level)));
    List<StartsDialog.Start<SceneLevel>> copies = new ArrayList<>();
    game.builtInLevels()
        .forEach((id, level) -> {
          String title = game.title(level);
          copies.add(
              start(
                  id,
                  title,
                  words.get("things", level.items().size()),
                  game.retitled(level, words.get("new.copyOf", title))));
        });
    boolean seeded = game.format().laidOut(game.content(), 1).isPresent();
    dialog.open(templates, copies, seeded ? List.of(seedRow()) : List.of());
    drawPictures();
  }

  private StartsDialog.Start<SceneLevel> start(
      String id, String name, String tip, SceneLevel level) {
    ImageView picture = new ImageView();
    picture.setFitWidth(StartsDialog.PICTURE_WIDTH);
    picture.setFitHeight(PICTURE_HEIGHT);
    pictures.put(picture, level);
    return new StartsDialog.Start<>(
        id, name, tip, Widgets.styled(new StackPane(picture), "start-picture"), level);
  }

  private Node seedRow() {
    TextField seed = new TextField("1");
    seed.setId("new-seed");
    Label name =
        Widgets.paragraph(
            words.following(
                () -> words.find("new.seed." + game.seedName()).orElse(words.get("new.seed"))),
            "strong");
    name.setLabelFor(seed);
    Label refusal = Widgets.paragraph("save-remark");
    refusal.setId("new-seed-refusal");
    Widgets.mark(refusal, "refused", true);
    Widgets.show(refusal, false);
    Runnable begin =
        () -> {
          // An input method may give full-width digits.
          String typed = Normalizer.normalize(seed.getText().strip(), Normalizer.Form.NFKC);
          if (typed.matches("-?\\d{1,15}")) {
            game.format().laidOut(game.content(), Long.parseLong(typed)).ifPresent(dialog::choose);
          } else {
            refusal.setText(words.get("new.badSeed"));
            Widgets.show(refusal, true);
          }
        };
    seed.setOnAction(_ -> begin.run());
    return Widgets.column(
        "labelled",
        name,
        Widgets.row(
            "seed-row", seed, Widgets.button("new-from-seed", words.text("new.layOut"), begin)),
        refusal);
  }

  /** The models are made on another thread, which stops when the dialog closes. */
  private void drawPictures() {
    Background background = new Background("pictures");
    pictures
        .firstEntry()
        .getKey()
        .sceneProperty()
        .subscribe((_, scene) -> {
          if (scene == null) {
            background.close();
          }
        });
    background.ask(
        0,
        ticket -> {
          SceneArt art = game.newArt();
          pictures.forEach((view, level) -> {
            if (ticket.wanted()) {
              Model model = Portraits.assemble(level, art, game.content());
              ticket.report(() ->
                  view.setImage(
                      Portraits.ofLevel(
                          model, art.sky(), StartsDialog.PICTURE_WIDTH, PICTURE_HEIGHT)));
            }
          });
          ticket.report(background::close);
        });
  }
}
