/**
 * The note notation, and the arranging of parts and sections into a track that loops. It uses the
 * synthesiser and the instruments.
 */
package toybench.assets.sound.score;
