import type { Frame } from '../../engine/frame.js';
import type { RngState } from '../../engine/rng.js';
import { grouped } from '../../engine/words.js';
import type { Briefing } from '../briefing.js';
import { type BotFault, Forfeit } from '../fault.js';
import { BotProcess, type BotSettings } from './bot-process.js';
import { ProcessBot } from './process-bot.js';

/** A choice, `true` once the module has loaded, or what went wrong. */
export type Reply = string | true | (BotFault & { readonly isFatal?: boolean });

/** A line from the host. */
export type HostLine = readonly [reply: Reply, usesBuiltIn: boolean];

/** A JavaScript or TypeScript module, in a host process that is told each Frame and nothing of the seed. */
export class ModuleBot extends ProcessBot {
  usesBuiltIn = false;
  /** Goes before a game's first Frame. */
  private preamble = '';
  /** A module that won't load is not tried again. */
  private unloadable: Forfeit | undefined;

  constructor(
    name: string,
    private readonly file: string,
    botSettings: BotSettings,
    briefing: Briefing,
  ) {
    super(name, botSettings, briefing);
  }

  gameBegins(random: RngState): void {
    this.preamble = `${JSON.stringify(random)}\n`;
  }

  override choose(frame: Frame): Promise<string> {
    return this.process ? this.ask(this.process, frame) : this.start().then((host) => this.ask(host, frame));
  }

  private ask(host: BotProcess, frame: Frame): Promise<string> {
    host.send(`${this.preamble}${JSON.stringify(this.briefing.show(frame))}\n`);
    this.preamble = '';
    const choiceIn = (line: string) => this.briefing.choiceIn(`${this.read(line)}`, frame);
    return host.nextLine(this.moveTimeout).then(choiceIn, this.killAndThrow);
  }

  private async start(): Promise<BotProcess> {
    if (this.unloadable) throw this.unloadable;
    const { hostScript, moveTime, startTime: milliseconds } = this.botSettings;
    const host = new BotProcess(
      [process.execPath, '--trace-sigint', hostScript, this.file],
      'private',
      this.botSettings,
    );
    this.process = host;
    const deed = `The bot ${this.file} took more than ${grouped(milliseconds)} ms to load.`;
    try {
      this.read(await host.nextLine(moveTime ? { milliseconds, fault: { kind: 'load', deed } } : undefined));
      return host;
    } catch (error) {
      if (error instanceof Forfeit && error.fault.kind === 'load') this.unloadable = error;
      return this.killAndThrow(error);
    }
  }

  private read(line: string): string | true {
    const [reply, usesBuiltIn]: HostLine = JSON.parse(line);
    this.usesBuiltIn ||= usesBuiltIn;
    if (typeof reply !== 'object') return reply;
    const { isFatal, ...fault } = reply;
    if (isFatal) this.kill();
    throw new Forfeit(fault);
  }
}
