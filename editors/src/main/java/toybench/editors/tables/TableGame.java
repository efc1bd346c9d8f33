package toybench.editors.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import toybench.editors.document.Draft;
import toybench.editors.frame.DocumentKind;
import toybench.editors.frame.EditedGame;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Setting;
import toybench.editors.frame.Subject;
import toybench.editors.frame.TrialRun;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.content.PackWatcher;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.tables.TableFormat;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.Showroom;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

public final class TableGame implements Subject<Roster> {
  GameFront<?> front;
  Words words, shared;
  EditedGame edited;
  TableFormat format;

  TableGame(GameFront<?> f, EditorHost h) {
    front = f;
    shared = h.words();
    words =
        h.words()
            .with(f.words())
            .with(EditorFrame.WORDS)
            .with(Roster.WORDS)
            .with("toybench.editors.tables.words");
    List<ContentKind<?>> k =
        Stream.of("heroes/", "weapons/", "enemies/", "upgrades/", "loadouts/")
            .<ContentKind<?>>map(n ->
                f.game().content().kinds().stream()
                    .filter(x -> x.location().equals(n))
                    .findFirst()
                    .orElseThrow())
            .toList();
    format = () -> k;
    edited = new EditedGame(f.game(), k.getFirst(), h.packRoot());
  }

  public static Optional<DocumentKind> kindOf(Game<?> g) {
    return g.id().equals("odd-arms")
        ? Optional.of(new DocumentKind("city", "x", s -> {}, TableGame::new))
        : Optional.empty();
  }

  public Pack pack() {
    return edited.pack();
  }

  public ContentKind<?> kind() {
    return format.kinds().getFirst();
  }

  public String title(Roster r) {
    return "ODD ARMS";
  }

  public Roster retitled(Roster r, String t) {
    return r;
  }

  public boolean unplayable(Roster r) {
    return false;
  }

  public String kindId() {
    return "city";
  }

  public Roster read(JsonSource s) {
    return Roster.builtIn(format, pack().builtIn());
  }

  public Document<?> write(Roster r) {
    return r.document(r.tables().getFirst(), "cat");
  }

  public void askForStart(Dialogs d, Consumer<Roster> b) {
    b.accept(read(null));
  }

  public Editor edit(EditorHost h, Openings o, Draft<Roster> d, Path s) {
    return new TableEditor(new Setting<>(h, o, words, this, d, s), this);
  }

  Content content(Roster r) {
    return r.over(edited.content());
  }

  Showroom showroom(Comfort c) {
    return front.showroom(shared, c).orElseGet(() -> Showroom.without3d(shared));
  }

  PackWatcher watch(Runnable r) {
    return edited.watch(r);
  }

  TrialRun trial(Roster r) {
    return null;
  }

  TrialRun trial(Roster r, Table t, String id) {
    return null;
  }
}
