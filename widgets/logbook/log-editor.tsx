import { useEffect, useRef, useState, type ReactElement } from 'react';
import { getLogEntry } from '../../src/contract/farms/logbook';
import { Loaded, useDraft, useNavigation, useQuery } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { CameraScreen } from './camera-screen';
import { ENTRY_DRAFT } from './draft';
import { EntryDetail } from './entry-detail';
import { messages } from './messages';
import { PhotosScreen } from './photos-screen';
import css from './styles.css?inline';
import { useEntryForm, type EntrySource } from './use-entry-form';
import { useEvidence } from './use-evidence';

/** The whole entry, only its photos, or the live camera. */
export type EditorView = 'detail' | 'photos' | 'camera';

export interface LogEditorProps {
  clientId: string;
  /** The area of a new entry. */
  areaId?: string;
  /** The entry to edit. Without it a new one is written. */
  entryId?: string;
  view?: EditorView;
}

function Editor({ wanted, ...source }: EntrySource & { wanted: EditorView }): ReactElement {
  const { clientId, areaId, entry } = source;
  const navigation = useNavigation();
  // Where the screens have no addresses, as on a partner's page, they change in place.
  const [inPlace, setInPlace] = useState(wanted);
  const view = navigation.hrefOf ? wanted : inPlace;
  const form = useEntryForm(source, view !== 'camera');
  const evidence = useEvidence(form, entry);
  const beforeCamera = useRef<EditorView>(entry ? 'detail' : 'photos');
  useEffect(() => {
    if (view !== 'camera') beforeCamera.current = view;
  }, [view]);

  function show(next: EditorView): void {
    if (!navigation.hrefOf) return setInPlace(next);
    const entryId = entry?._id;
    const intent = {
      camera: { to: 'log-camera', areaId, entryId } as const,
      photos: { to: 'log-photos', areaId } as const,
      detail: entryId
        ? ({ to: 'log-entry', entryId } as const)
        : ({ to: 'new-log-entry', areaId } as const),
    }[next];
    form.leaveFreely(() =>
      view === 'camera'
        ? navigation.back(intent)
        : navigation.go(intent, { replace: next !== 'camera' }),
    );
  }

  const onCamera = (): void => show('camera');
  if (view === 'camera')
    return <CameraScreen evidence={evidence} onDone={() => show(beforeCamera.current)} />;
  if (view === 'photos')
    return (
      <PhotosScreen
        evidence={evidence}
        areaId={areaId}
        onCamera={onCamera}
        onDetail={() => show('detail')}
      />
    );
  return (
    <EntryDetail
      clientId={clientId}
      entry={entry}
      form={form}
      evidence={evidence}
      onCamera={onCamera}
    />
  );
}

export function LogEditor({
  clientId,
  areaId,
  entryId,
  view = 'detail',
}: LogEditorProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const query = useQuery(getLogEntry, entryId ? { id: entryId } : null);
  const key = entryId ?? `new.${areaId ?? clientId}`;
  const draft = useDraft(ENTRY_DRAFT, key);
  if (!draft) return <Loading />;

  const source = { clientId, areaId, draft, wanted: view };
  if (!entryId) return <Editor key={key} {...source} />;
  return (
    <Loaded query={query} failure={t('entryFailed')}>
      {({ logBook }) => (
        <Editor key={key} {...source} clientId={logBook.organizationId} entry={logBook} />
      )}
    </Loaded>
  );
}
