// Reads the questions out of a link, for the student's page and the teacher's.
import { LinkError, readLink, type Practice } from 'loopscope/link';

export interface LinkedPractice {
  practice?: Practice;
  problem?: string;
}

/** A link to a plain snippet is a quiz on it. Empty if this is no Loopscope link. */
export async function readPractice(link: string): Promise<LinkedPractice> {
  try {
    const { practice, snippet, note } = (await readLink(link)) ?? {};
    return { practice: practice ?? (snippet && { questions: [{ kind: 'quiz', snippet, prompt: note }] }) };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { problem: `This link cannot be opened. ${error.message}` };
  }
}
