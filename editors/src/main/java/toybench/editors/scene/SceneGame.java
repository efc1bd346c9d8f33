package toybench.editors.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import toybench.editors.document.Draft;
import toybench.editors.frame.DocumentKind;
import toybench.editors.frame.EditedGame;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.LevelSubject;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Titles;
import toybench.editors.scene.edit.Site;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.SceneFormat;
import toybench.engine.scene.SceneLevel;
import toybench.engine.sim.Game;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.GameFront;
import toybench.ui.game.SceneArt;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** A game whose 3D levels can be edited, with the user's pack as it now is. */
public final class SceneGame implements LevelSubject<SceneLevel> {
  private static final String WORDS = "toybench.editors.scene.words";

  private final GameFront<?> front;
  private final SceneFormat format;
  private final Words words;
  private final EditedGame edited;

  public SceneGame(GameFront<?> front, Words shared, Path packRoot) {
    this.front = front;
    format = front.game().sceneFormat().orElseThrow();
    words = shared.with(front.words()).with(EditorFrame.WORDS).with(WORDS);
    edited = new EditedGame(front.game(), format.kind(), packRoot);
  }

  /** Empty, for a game with no 3D levels. */
  public static Optional<DocumentKind> kindOf(Game<?> game) {
    return game.sceneFormat()
        .map(format ->
            new DocumentKind(
                format.id(),
                format.kind().type().format(),
                source -> read(format, source),
                SceneGame::load));
  }

  private static SceneGame load(GameFront<?> front, EditorHost host) {
    SceneGame game = new SceneGame(front, host.words(), host.packRoot());
    if (!Toolkit.has3d()) {
      throw new BadInputException(game.words.get("scene.no3d"));
    }
    return game;
  }

  private static SceneLevel read(SceneFormat format, JsonSource source) {
    SceneLevel level = SceneLevel.read(format, source);
    if (level.items().size() > Site.MOST_ITEMS) {
      throw new InvalidDocumentException(
          source.problem(
              level.items().get(Site.MOST_ITEMS).list(),
              "too much to edit; allowed: " + Site.MOST_ITEMS + " things"));
    }
    return level;
  }

  public SceneFormat format() {
    return format;
  }

  public Content content() {
    return edited.content();
  }

  /** Each is for one thread. */
  public SceneArt newArt() {
    return front.sceneArt(content()).orElseThrow();
  }

  /** The levels that ship with the game, by id, in its order. */
  public SequencedMap<String, SceneLevel> builtInLevels() {
    return edited.builtInLevels(this);
  }

  @Override
  public SceneLevel read(JsonSource source) {
    return read(format, source);
  }

  @Override
  public Document<?> write(SceneLevel level) {
    return level.toDocument();
  }

  @Override
  public String title(SceneLevel level) {
    return new Titles(words).of(level.settings());
  }

  @Override
  public SceneLevel retitled(SceneLevel level, String title) {
    return level.withSettings(new Titles(words).changed(level.settings(), title));
  }

  @Override
  public boolean unplayable(SceneLevel level) {
    return review(level).stream().anyMatch(Caveat::fatal);
  }

  @Override
  public String kindId() {
    return format.id();
  }

  @Override
  public void askForStart(Dialogs dialogs, Consumer<SceneLevel> begin) {
    new NewSceneDialog(this, dialogs, begin).open();
  }

  @Override
  public Editor edit(
      EditorHost host, Openings openings, Draft<SceneLevel> draft, Path recoverySlot) {
    return new SceneEditor(host, openings, this, draft, recoverySlot);
  }

  Words words() {
    return words;
  }

  @Override
  public EditedGame edited() {
    return edited;
  }

  String seedName() {
    return front.game().seedName();
  }

  List<Caveat> review(SceneLevel level) {
    return format.review(content(), level);
  }

  String nameOf(String stock) {
    return words.find("stock." + stock).orElse(stock);
  }
}
