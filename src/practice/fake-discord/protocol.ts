export const ChannelType = { Text: 0, Dm: 1, PublicThread: 11, PrivateThread: 12 } as const;

export const CommandType = { Slash: 1, User: 2, Message: 3, EntryPoint: 4 } as const;

export const OptionType = {
  Subcommand: 1,
  Group: 2,
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Number: 10,
  Attachment: 11,
} as const;

type BranchType = typeof OptionType.Subcommand | typeof OptionType.Group;

export const isBranch = <Option extends { type: number }>(
  option: Option,
): option is Extract<Option, { type: BranchType }> =>
  option.type === OptionType.Subcommand || option.type === OptionType.Group;

export const ComponentType = {
  Row: 1,
  Button: 2,
  StringSelect: 3,
  TextInput: 4,
  UserSelect: 5,
  RoleSelect: 6,
  ChannelSelect: 8,
  TextDisplay: 10,
  Label: 18,
  FileUpload: 19,
} as const;

export const ButtonStyle = { Primary: 1, Secondary: 2, Success: 3, Danger: 4, Link: 5 } as const;

export const TextInputStyle = { Short: 1, Paragraph: 2 } as const;

export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, FormSubmit: 5 } as const;

export const InteractionContext = { Guild: 0, BotDm: 1 } as const;

export const InstallContext = { Guild: 0, User: 1 } as const;

export const CallbackType = { Reply: 4, DeferReply: 5, DeferUpdate: 6, Update: 7, Choices: 8, Form: 9 } as const;

export const MessageFlag = { SuppressEmbeds: 1 << 2, Ephemeral: 1 << 6, Loading: 1 << 7, Silent: 1 << 12 } as const;

export const Intent = {
  Guilds: 1 << 0,
  GuildMembers: 1 << 1,
  GuildPresences: 1 << 8,
  GuildMessages: 1 << 9,
  DirectMessages: 1 << 12,
  MessageContent: 1 << 15,
} as const;

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
export const MAX_CONTENT = 2000;
