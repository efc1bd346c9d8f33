/**
 * The music and effects themselves, a bank for each game and one for the shell. No bank uses
 * another.
 */
package toybench.assets.sound.banks;
