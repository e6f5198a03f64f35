import { useState } from 'react';
import { createPortal } from 'react-dom';
import type { Attachment } from '../model';
import { testId } from './boot';

/** An attachment of a sent message. Its text opens outside the transcript. */
export function SentFile({ file }: { file: Attachment }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="file"
        data-stand-in="file"
        onClick={() => setOpen(!isOpen)}
        {...testId('file-thumbnail')}
      >
        {file.name}
      </button>
      {isOpen &&
        createPortal(
          <aside className="viewer">
            <p>{file.content}</p>
          </aside>,
          document.body,
        )}
    </>
  );
}
