package toybench.editors.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.PackWatcher;
import toybench.engine.prove.Verdict;
import toybench.engine.run.Replay;

/** Plays and proves a level that need not be saved, unless a problem keeps the game from it. */
public final class Trials<D> implements AutoCloseable {
  private final Setting<D> setting;
  private final EditedGame game;
  private final Reviewing<D, ?> problems;
  private final Proving<D> proving;
  private final PackWatcher watcher;

  /** It takes over closing the review. */
  public Trials(Setting<D> setting, EditedGame game, Reviewing<D, ?> problems) {
    this(setting, game, problems, () -> {});
  }

  /** {@code rulesChanged} is run when anything in the pack but its levels has changed. */
  public Trials(
      Setting<D> setting, EditedGame game, Reviewing<D, ?> problems, Runnable rulesChanged) {
    this.setting = setting;
    this.game = game;
    this.problems = problems;
    Subject<D> subject = setting.subject();
    proving =
        new Proving<>(
            setting.draft().history().committed(),
            (state, budget, progress) ->
                subject.unplayable(state)
                    ? Optional.empty()
                    : Optional.of(game.search(subject.write(state), budget, progress)));
    watcher =
        game.watch(() -> {
          proving.forget();
          rulesChanged.run();
          problems.again();
        });
  }

  public Proving<D> proving() {
    return proving;
  }

  public Command playCommand() {
    return Command.of("play", () -> play(setting.draft().state()), "F5");
  }

  /** {@code fromCursor} gives the level with its start there, if the player can start there. */
  public List<Command> playCommands(Supplier<Optional<D>> fromCursor) {
    Runnable refuse = () -> setting.host().notices().warn(setting.words().get("play.noRoom"));
    return List.of(
        playCommand(),
        Command.of(
            "playHere", () -> fromCursor.get().ifPresentOrElse(this::play, refuse), "Shift+F5"));
  }

  /** {@code makeRoom} brings the place where the verdict will show into view. */
  public List<Command> proveCommands(Runnable makeRoom) {
    Runnable prove =
        () -> {
          makeRoom.run();
          problems.ifPlayable(setting.draft().state(), () -> proving.prove(Proving.USUAL_SECONDS));
        };
    return UsualCommands.proving(proving, prove, proof -> run(setting.draft().state(), proof));
  }

  /** {@code explainFailure} says what the editor shows of a search that found no way. */
  public Region proofPanel(Commands commands, Function<Verdict, String> explainFailure) {
    return new ProofPanel(
            setting.words(), proving, () -> commands.run("watch"), explainFailure, game::tuned)
        .node();
  }

  @Override
  public void close() {
    watcher.close();
    problems.close();
    proving.close();
  }

  private void play(D level) {
    problems.ifPlayable(level, () -> run(level, null));
  }

  private void run(D level, @Nullable Replay recording) {
    proving.suspend();
    setting.host().play(game.trial(setting.subject().write(level), recording));
  }
}
