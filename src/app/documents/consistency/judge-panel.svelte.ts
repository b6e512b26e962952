import { planJudging } from '../../../documents/consistency/judge-requests.ts';
import {
  answersOf,
  askJudges,
  checkJudges,
  mergeReplies,
  type JudgeReplies,
} from '../../../documents/consistency/judges.ts';
import type { Reply } from '../../../inference/llm/chat.ts';
import { UnderWay } from '../../../inference/llm/complete-all.ts';
import { endpointKey, type Endpoint } from '../../../inference/llm/endpoint.ts';
import { oneTabAtATime } from '../../../platform/browser/one-tab-at-a-time.ts';
import {
  clearSavedReplies,
  readSavedReplies,
  saveReplies,
} from '../../../platform/browser/storage/saved-replies.ts';
import { Task } from '../../state/task.svelte.ts';
import { readJudges } from './saved-judges.ts';

/** The judges that are named, and what they have said of the flagged paragraphs. */
export class JudgePanel {
  judges: Endpoint[] = $state(readJudges());
  /**
   * The replies of every judge asked so far. They cost money, so they are kept when the judges or
   * the papers change.
   */
  replies: JudgeReplies = $state.raw(mergeReplies());

  /** Asks the judges. Its result is a list of warnings, which is hidden once the judges change. */
  readonly asking = new Task<string[]>(() => this.judges.map(endpointKey));
  readonly storing = new Task<void>();
  private readonly underWay = new UnderWay();

  readonly texts = $derived.by(() => this.flagged());
  readonly plans = $derived(planJudging(this.texts, this.judges));
  readonly answers = $derived(answersOf(this.plans, this.replies));

  constructor(private readonly flagged: () => string[]) {
    void this.storing.run(() => this.catchUp());
  }

  /** The requests need no computing, so they are sent from the page. */
  ask() {
    const { texts, underWay } = this;
    const judges = $state.snapshot(this.judges);
    const onReply = (id: string, reply: Reply) => {
      this.replies = mergeReplies(this.replies, [[id, reply]]);
      return saveReplies([[id, reply]]);
    };

    this.asking.clear();
    return this.asking.run(async (work) => {
      checkJudges(judges);
      let warnings: string[] = [];
      const send = async () => {
        await this.catchUp();
        warnings = await askJudges({ texts, judges, known: this.replies, underWay, onReply }, work);
      };
      await oneTabAtATime('the judges', send, work.signal);
      return warnings;
    });
  }

  clear() {
    return this.storing.run(async () => {
      await clearSavedReplies('judges');
      this.replies = mergeReplies();
    });
  }

  /** Loads the replies that another tab or an earlier visit saved, so that none is paid for twice. */
  private async catchUp(): Promise<void> {
    const before = this.replies;
    const saved = await readSavedReplies('judges');
    const arrived = [...this.replies].filter(([id, reply]) => before.get(id) !== reply);
    this.replies = mergeReplies(before, saved, arrived);
  }
}
