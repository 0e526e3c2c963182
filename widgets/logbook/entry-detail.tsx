import { useState, type ReactElement } from 'react';
import type { LogEntry } from '../../src/contract/farms/logbook';
import { isApplicationSubject, LOG_SUBJECTS } from '../../src/domain/logbook';
import { DraftStatus } from '../../src/parts/draft-status';
import { Form, type Bound } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ConfirmDialog } from '../../src/ui/dialog';
import { DateField, optionsOf, SelectField, TextArea } from '../../src/ui/fields';
import { Camera } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { SubmitBar } from '../../src/ui/submit-bar';
import { AppliedFields } from './applied-fields';
import { AreaField } from './area-field';
import { Authorship } from './authorship';
import { DeleteEntry } from './delete-entry';
import { EvidenceView } from './evidence-view';
import { messages } from './messages';
import { TheirVersion } from './their-version';
import type { EntryForm } from './use-entry-form';
import type { EntryEvidence } from './use-evidence';

interface EntryDetailProps {
  clientId: string;
  entry: LogEntry | undefined;
  form: EntryForm;
  evidence: EntryEvidence;
  onCamera: () => void;
}

/** Words a field's "required" in its own way. */
function required<Value extends string>(field: Bound<Value>, message: string): Bound<Value> {
  return field.error && !field.value.trim() ? { ...field, error: message } : field;
}

export function EntryDetail({
  clientId,
  entry,
  form,
  evidence,
  onCamera,
}: EntryDetailProps): ReactElement {
  const t = useMessages(messages);
  const [needsPhoto, setNeedsPhoto] = useState(false);
  // Refusals from before a visit to the camera have been shown already.
  const [earlier] = useState(form.refusals);
  const refusals = form.refusals === earlier ? 0 : form.refusals;

  function submit(): void {
    if (evidence.progress) return;
    if (entry && evidence.photos.length === 0) setNeedsPhoto(true);
    else form.submit();
  }

  return (
    <Form form={{ submit, refusals }} page="narrow">
      {entry && <DeleteEntry entry={entry} form={form} />}
      {form.notice}
      {form.notice && entry && <TheirVersion entry={entry} form={form} />}
      <div className="card section stack" part="card">
        <div className="columns">
          <SelectField
            {...required(form.field('subject'), t('subjectRequired'))}
            label={t('subject')}
            options={optionsOf(LOG_SUBJECTS, (key) => t(`subject.${key}`))}
          />
          <DateField {...form.field('date')} label={t('date')} />
        </div>
        {isApplicationSubject(form.values.subject) && <AppliedFields form={form} />}
        <TextArea
          {...required(form.field('description'), t('descriptionRequired'))}
          label={t('description')}
        />
        <AreaField {...form.field('soilArea')} clientId={clientId} />
        {entry && <Authorship entry={entry} />}
      </div>
      <EvidenceView evidence={evidence}>
        <Button icon={Camera} onClick={onCamera}>
          {t('camera')}
        </Button>
      </EvidenceView>
      {needsPhoto && (
        <ConfirmDialog
          title={t('photoNeeded')}
          confirmLabel={t('camera')}
          onConfirm={onCamera}
          onClose={() => setNeedsPhoto(false)}
        />
      )}
      <SubmitBar busy={form.busy || evidence.progress !== null}>
        <DraftStatus draft={form.draft} />
      </SubmitBar>
    </Form>
  );
}
