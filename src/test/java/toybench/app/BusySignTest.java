package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

class BusySignTest extends WindowTest {
  @Test
  void aCardShowsTheSignBeforeItsGameOpensAndASecondClickOpensNoOther() {
    interact(() -> {
      shell.drawn();
      this.<Button>find("#game-circuit-puzzle").fire();
      this.<Button>find("#game-lightkeeper").fire();

      assertThat(shows("#busy")).isTrue();
      assertThat(shell.session()).isEmpty();
    });

    awaitGame();

    assertThat(shows("#busy")).isFalse();
    assertThat(session().front().game().id()).isEqualTo("circuit-puzzle");
  }
}
