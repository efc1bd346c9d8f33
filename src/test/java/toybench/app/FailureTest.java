package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.engine.document.UserFiles;
import toybench.games.monsterblock.view.MonsterBlockFront;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameView;

/** What the shell does when a game goes wrong. */
class FailureTest extends WindowTest {
  private int drawsToFail;
  private int viewsMade;

  /** Monster Block, with a view that throws when told to. */
  @Override
  List<GameFront<?>> games() {
    GameFront<?> real = new MonsterBlockFront();
    return List.of(
        proxy(
            GameFront.class,
            (_, method, arguments) -> {
              Object result = method.invoke(real, arguments);
              return result instanceof GameView<?> view ? unreliable(view) : result;
            }));
  }

  @Test
  void whenDrawingFailsOnceTheGamePausesAndItsViewIsRebuiltFromTheState() {
    openGame();
    startRound();
    tap(KeyCode.R);
    long score = round().score();
    drawsToFail = 1;
    run(0.1);
    assertThat(viewsMade).isEqualTo(2);
    click("#resume");
    awaitGame();
    assertThat(text("#hud-score").replace(",", "")).isEqualTo(String.valueOf(score));
  }

  @Test
  void aGameThatKeepsThrowingShowsAMessageKeepsItsReplayAndReturnsToTheLauncher() {
    openGame();
    startRound();
    tap(KeyCode.R);
    drawsToFail = 2;
    run(0.1);
    assertThat(shows("#failure-dialog")).isTrue();
    assertThat(shows("#launcher")).isTrue();
    assertThat(home().errorLog()).content().contains("out of paint");
    assertThat(Cli.run(folder, "replay", home().failedRun("monster-block"), "--verify").exit())
        .isZero();
  }

  @Test
  void aBrokenModelInThePackGetsAStandInAndSaysSo() {
    UserFiles.save(home().pack().resolve("monster-block/models/bolt-animated.glb"), new byte[40]);
    openGame();
    click("#monster-bolt");
    awaitGame();
    assertThat(notices()).anyMatch(text -> text.contains("stand-in"));
    startRound();
    tap(KeyCode.R);
    assertThat(round().score()).isPositive();
  }

  @Test
  void leavingAGameFreesIt() {
    openGame();
    tap(KeyCode.F1);
    click("#settings");
    tap(KeyCode.ESCAPE);
    WeakReference<Object> state = new WeakReference<>(round());
    click("#all-games");
    moveTo(".logo");
    await(
        "the round to be collected",
        () -> {
          System.gc();
          return state.get() == null;
        });
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("pack-watcher"));
  }

  private GameView<?> unreliable(GameView<?> real) {
    viewsMade++;
    return proxy(
        GameView.class,
        (_, method, arguments) -> {
          if (method.getName().equals("draw") && drawsToFail > 0) {
            drawsToFail--;
            throw new IllegalStateException("out of paint");
          }
          return method.invoke(real, arguments);
        });
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
