import type { Attachment, Message } from '../../fake-discord/records.ts';
import type { Embed } from '../../fake-discord/schemas/message.ts';
import { InlineMarkdown, Markdown } from './markdown.tsx';

const urlOf = ({ id, filename }: Attachment) => `/attachments/${id}/${encodeURIComponent(filename)}`;

const isPicture = ({ contentType }: Attachment) => /^image\/(png|jpeg|gif|webp)/.test(contentType);

const isShownIn = ({ image, thumbnail }: Embed, { filename }: Attachment) =>
  [image?.url, thumbnail?.url].includes(`attachment://${filename}`);

function Picture({ file }: { file: Attachment }) {
  return (
    <a class="picture" href={urlOf(file)} target="_blank" rel="noreferrer">
      <img src={urlOf(file)} alt={file.description ?? file.filename} />
    </a>
  );
}

/** Only attached pictures are shown: the page loads nothing from the network. */
export function EmbedCard({ embed, attachments }: { embed: Embed; attachments: Attachment[] }) {
  const { author, title, description, fields, footer, color } = embed;
  const pictures = attachments.filter((file) => isShownIn(embed, file));
  return (
    <div class="embed" style={{ '--stripe': color ? `#${color.toString(16).padStart(6, '0')}` : undefined }}>
      {author && <p class="subtext">{author.name}</p>}
      {title && (
        <h2>
          <InlineMarkdown text={title} />
        </h2>
      )}
      {description && <Markdown text={description} />}
      {fields && fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline }, index) => (
            <div key={index} class={inline ? 'inline' : undefined}>
              <dt>
                <InlineMarkdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {pictures.map((file) => (
        <Picture key={file.id} file={file} />
      ))}
      {footer && <p class="subtext">{footer.text}</p>}
    </div>
  );
}

/** The files that no embed has shown. */
export function Attachments({ message }: { message: Message }) {
  const files = message.attachments.filter((file) => !message.embeds.some((embed) => isShownIn(embed, file)));
  return (
    <>
      {files.map((file) =>
        isPicture(file) ? (
          <Picture key={file.id} file={file} />
        ) : (
          <a key={file.id} class="button download" href={urlOf(file)} download={file.filename}>
            Download {file.filename} ({Math.ceil(file.size / 1024)} KB)
          </a>
        ),
      )}
    </>
  );
}
