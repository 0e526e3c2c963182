import { useRef, type ComponentProps, type ReactElement } from 'react';
import { LoaderCircle, type LucideIcon } from './icons';

export type Variant = 'primary' | 'plain' | 'quiet' | 'danger';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'className'> {
  variant?: Variant;
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses, but keeps the focus, which a disabled button would lose. */
  busy?: boolean;
}

function Pressable({
  variant,
  icon: Icon,
  busy,
  children,
  onClick,
  ...rest
}: ButtonProps & { className: string }): ReactElement {
  return (
    <button
      type="button"
      data-variant={variant}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function Button(props: ButtonProps): ReactElement {
  return <Pressable className="button" {...props} />;
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactElement {
  return (
    <Pressable
      className="button icon-only"
      variant="quiet"
      aria-label={label}
      title={label}
      {...props}
    />
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  accept: string;
  multiple?: boolean;
  /** Opens the rear camera at once, where there is one. */
  capture?: boolean;
  /** Makes it an icon button with this name. */
  label?: string;
  onFiles: (files: File[]) => void;
}

export function FileButton({
  accept,
  multiple,
  capture,
  label,
  onFiles,
  ...button
}: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const open = (): void => input.current?.click();
  return (
    <>
      {label && button.icon ? (
        <IconButton {...button} icon={button.icon} label={label} onClick={open} />
      ) : (
        <Button {...button} onClick={open} />
      )}
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        capture={capture ? 'environment' : undefined}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that choosing the same file again counts as a change.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
