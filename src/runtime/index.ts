/** What widgets build with. The element adapter and the provider are imported by path. */
export { ConfirmAction } from './confirm-action';
export { useNavigation, useRuntime } from './context';
export { Form } from './form';
export { FormDialog } from './form-dialog';
export type { ToInput } from './form-input';
export type { Intent } from './intents';
export { Link, LinkButton } from './link';
export { Loaded, LoadFailure, PagedList } from './loaded';
export { onDemand } from './on-demand';
export { useAccess } from './use-account';
export { useAction, useReportFailure } from './use-action';
export { saveFile, useDownload } from './use-download';
export { useDraft, type Draft } from './use-draft';
export { UNSAVED, useForm, type Bound, type FormState } from './use-form';
export {
  blankFormDraft,
  draftedValues,
  useFormDraft,
  type FormDraft,
  type KeptForm,
} from './use-form-draft';
export { useOutbox } from './use-outbox';
export { usePages, type Pages } from './use-pages';
export { useQuery, type Query } from './use-query';
export { useRevision } from './use-revision';
export { useSave, type LocalPhoto } from './use-save';
export { useSend, type Send } from './use-send';
export { ApiError, reasonOf } from '../client/api-error';
